"""How to train."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    """The defaults are the paper's, and LISA's where the paper defers to it.

    Attributes:
        steps: Of the optimiser, AdamW.
        rate: Its peak learning rate, reached after `warm_up` steps and falling linearly to 0.
        batch: Images in a forward pass, on each device.
        accumulation: Forward passes in a step.
        text_weight: Of Eq. 5.
        mask_weight: Of Eq. 5.
        bce_weight: Of Eq. 6.
        dice_weight: Of Eq. 6.
        packed_tokens: Each image takes further instructions while they fit in this many tokens.
        spoken_views: How many of an object's views the LM is trained on.
        other_views: How many more of them each [SEG] is also decoded on.
        explained: The share of answers that are trained on with their explanation.
        neck_steps: Of a `Neck`, which polishing then adds; 0 for none.
        polish_steps: Of the decoder alone, from SAM's weights again, on the finished LM's states.
    """

    steps: int = 5000
    rate: float = 3e-4
    warm_up: int = 100
    batch: int = 2
    accumulation: int = 10
    text_weight: float = 1.0
    mask_weight: float = 1.0
    bce_weight: float = 2.0
    dice_weight: float = 0.5
    packed_tokens: int = 0
    spoken_views: int = 10
    other_views: int = 0
    explained: float = 1.0
    neck_steps: int = 0
    polish_steps: int = 0


# The shipped weights': under an hour on one CPU core that has bfloat16.
QUICK = Recipe(
    steps=1300,
    rate=1e-3,
    warm_up=30,
    batch=5,
    accumulation=1,
    dice_weight=1.0,
    mask_weight=0.5,
    packed_tokens=112,
    spoken_views=2,
    explained=0.15,
    neck_steps=3000,
    polish_steps=1600,
)
RECIPES = {"paper": Recipe(), "quick": QUICK}
