"""What the language side reads out of a query, besides which parts it speaks of."""

from paris3d_ros.corpus.loading import ROLES
from paris3d_ros.geometry.colour import COLOURS
from paris3d_ros.geometry.facts import MEASURES
from paris3d_ros.geometry.picking import PICKS

NONE = "none"
# A query has two slots, what it wants and what it says to keep off. Each may give these.
SLOT_FIELDS = {"colour": (NONE, *COLOURS), "measure": (NONE, *MEASURES)}
QUERY_FIELDS = {
    "intent": ("part", "attribute", "material", "whole", "remainder", "off topic", *ROLES),
    "avoids": (NONE, "yes"),
    "names_object": (NONE, "yes"),
    "object_colour": (NONE, *COLOURS),
    "object_pick": (NONE, *PICKS),
    "instance_pick": (NONE, *PICKS),
}
