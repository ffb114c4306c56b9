"""The sentence that says why a part answers a query, or why none does."""

from collections.abc import Sequence

from paris3d_ros.models.compact.meaning import NONE

_ROLES = {
    "hold": "Hold {object} by the {parts}",
    "give": "To leave the usual grip free for the receiver, hold {object} by the {parts}",
    "offer": "Offer the {parts} of {object}",
    "work": "The work of {object} is done by the {parts}",
    "sharp": "What could cut on {object} is the {parts}",
    "hot": "What can get hot on {object} is the {parts}",
    "open": "Open {object} by the {parts}",
    "contain": "The contents of {object} go in the {parts}",
    "outlet": "The contents of {object} leave by the {parts}",
    "operate": "Work {object} by the {parts}",
    "rest": "What {object} stands on is the {parts}",
    "material": "Going by its kind and colours, that material on {object} is the {parts}",
    "part": "On {object}, that is the {parts}",
}


def listed(names: Sequence[str]) -> str:
    """The names as "lid", "lid and knob" or "body, lid and knob"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def why_chosen(
    names: Sequence[str],
    purpose: str,
    kind: str,
    intent: str,
    colour: str = NONE,
    measure: str = NONE,
    avoided: Sequence[str] = (),
) -> str:
    """Why the named parts answer a query. `purpose` is the first part's."""
    parts = listed(names)
    keeping_off = f", keeping off the {listed(avoided)}" if avoided else ""
    if intent == "whole":
        return f"This whole {kind} fits the request."
    if intent == "remainder" and avoided:
        return f"Without its {listed(avoided)}, this {kind} is left with the {parts}."
    if intent == "remainder":
        return f"This {kind} has no such part to leave out, which leaves the {parts}."
    if colour != NONE or measure != NONE:
        quality = f"{measure} part" if measure != NONE else "closest match to that colour"
        return f"On this {kind}, the {quality} is the {parts}{keeping_off}."
    claim = _ROLES.get(intent, _ROLES["part"]).format(object=f"this {kind}", parts=parts)
    # A part's own purpose does not explain a hand-over or a material.
    if intent in ("give", "material", "rest"):
        return f"{claim}{keeping_off}."
    subject = "it" if len(names) == 1 and not avoided else f"the {names[0]}"
    return f"{claim}{keeping_off}: {subject} {purpose}."


def why_none(cause: str, kind: str, names: Sequence[str], guess: str = "") -> str:
    """Why nothing was found, for one of the causes below, and what is there."""
    causes = {
        "off topic": "that does not ask for a part",
        "object": "the object does not match the one asked for",
        "part": "no part that was seen fits that",
        "doubt": f"it may be the {guess}, but that is too doubtful to act on",
        "colour": "the cloud has no colour to choose by",
    }
    return f"Not found: {causes[cause]}. This {kind} has these parts: {listed(names)}."
