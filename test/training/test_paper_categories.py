"""The corpus has words for the PARIS3D paper's 45 categories and their parts."""

import re

import pytest

from paris3d_ros.corpus.loading import load_kinds

# Each category's kind in the corpus, and its parts in the paper's words.
CATEGORIES = {
    "Bottle": ("bottle", ["lid"]),
    "Box": ("box", ["lid"]),
    "Bucket": ("bucket", ["handle"]),
    "Camera": ("camera", ["button", "lens"]),
    "Cart": ("cart", ["wheel"]),
    "Chair": ("chair", ["arm", "back", "leg", "seat", "wheel"]),
    "Clock": ("clock", ["hand"]),
    "CoffeeMachine": ("coffee machine", ["button", "container", "knob", "lid"]),
    "Dishwasher": ("dishwasher", ["door", "handle"]),
    "Dispenser": ("soap dispenser", ["head", "lid"]),
    "Display": ("monitor", ["base", "screen", "support"]),
    "Door": ("door", ["frame", "door", "handle"]),
    "Eyeglasses": ("glasses", ["body", "leg"]),
    "Faucet": ("faucet", ["spout", "switch"]),
    "FoldingChair": ("chair", ["seat"]),
    "Globe": ("globe", ["sphere"]),
    "Kettle": ("kettle", ["lid", "handle", "spout"]),
    "Keyboard": ("keyboard", ["cord", "key"]),
    "KitchenPot": ("pot", ["lid", "handle"]),
    "Knife": ("knife", ["blade"]),
    "Lamp": ("lamp", ["base", "body", "bulb", "shade"]),
    "Laptop": ("laptop", ["keyboard", "screen", "shaft", "touchpad", "camera"]),
    "Lighter": ("lighter", ["lid", "wheel", "button"]),
    "Microwave": ("microwave", ["display", "door", "handle", "button"]),
    "Mouse": ("mouse", ["button", "cord", "wheel"]),
    "Oven": ("oven", ["door", "knob"]),
    "Pen": ("pen", ["cap", "button"]),
    "Phone": ("phone", ["lid", "button"]),
    "Pliers": ("pliers", ["leg"]),
    "Printer": ("printer", ["button"]),
    "Refrigerator": ("refrigerator", ["door", "handle"]),
    "Remote": ("remote", ["button"]),
    "Safe": ("safe", ["door", "switch", "button"]),
    "Scissors": ("scissors", ["blade", "handle", "screw"]),
    "Stapler": ("stapler", ["body", "lid"]),
    "StorageFurniture": ("cabinet", ["door", "drawer", "handle"]),
    "Suitcase": ("suitcase", ["handle", "wheel"]),
    "Switch": ("light switch", ["switch"]),
    "Table": ("table", ["door", "drawer", "leg", "tabletop", "wheel", "handle"]),
    "Toaster": ("toaster", ["button", "slider"]),
    "Toilet": ("toilet", ["lid", "seat", "button"]),
    "TrashCan": ("trash can", ["footpedal", "lid", "door"]),
    "USB": ("usb stick", ["cap", "rotation"]),
    "WashingMachine": ("washing machine", ["door", "button"]),
    "Window": ("window", ["window"]),
}


def test_the_table_has_all_of_the_papers_categories():
    assert len(CATEGORIES) == 45


@pytest.mark.parametrize("category", CATEGORIES)
def test_a_category_is_a_name_of_its_kind(category):
    kind, _ = CATEGORIES[category]
    assert re.sub(r"(?<=[a-z])(?=[A-Z])", " ", category).lower() in load_kinds()[kind].names


@pytest.mark.parametrize("category", CATEGORIES)
def test_each_part_word_of_a_category_names_a_part_of_its_kind(category):
    kind, words = CATEGORIES[category]
    names = {name for part in load_kinds()[kind].parts.values() for name in part.names}
    assert set(words) <= names
