"""The sentence that says why a part answers a query, or why none does."""

from collections.abc import Sequence

from paris3d_ros.models.compact.meaning import NONE

_ROLES = {
    "hold": "is where to hold {object}",
    "give": "is where to hold {object}, leaving its usual grip free for the receiver",
    "offer": "is the part of {object} to offer",
    "work": "is the working part of {object}",
    "sharp": "is the part of {object} that could cut",
    "hot": "is the part of {object} that can get hot",
    "open": "is what opens {object}",
    "contain": "is what holds the contents of {object}",
    "outlet": "is where the contents leave {object}",
    "operate": "is what works {object}",
    "rest": "is what {object} stands on",
    "material": "is the part of {object} likeliest to be of that material, by its kind and colour",
}


def listed(names: Sequence[str]) -> str:
    """ "lid", "lid and knob", "body, lid and knob"."""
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
    subject = f"The {listed(names)}" + (" together make the part that" if len(names) > 1 else "")
    keeping_off = f", keeping off the {listed(avoided)}" if avoided else ""
    if intent == "whole":
        return f"This whole {kind} fits the request."
    if intent == "remainder":
        without = f"without its {listed(avoided)}" if avoided else "as it has no such part to omit"
        return f"{subject} is what is left of this {kind} {without}."
    if colour != NONE or measure != NONE:
        quality = f"{measure} part" if measure != NONE else f"part nearest to {colour}"
        return f"{subject} is the {quality} of this {kind}{keeping_off}."
    because = f"{'it' if len(names) == 1 else 'the ' + names[0]} {purpose}"
    if intent in _ROLES:
        role = _ROLES[intent].format(object=f"this {kind}")
        # A part's own purpose does not explain a hand-over or a material.
        reason = "" if intent in ("give", "material", "rest") else f": {because}"
        return f"{subject} {role}{keeping_off}{reason}."
    verb = "answers" if len(names) == 1 else "answer"
    return f"The {listed(names)} of this {kind} {verb} that{keeping_off}: {because}."


def why_none(cause: str, kind: str, names: Sequence[str]) -> str:
    """Why nothing was found, and what is there. `cause` is "off topic", "object" or "part"."""
    causes = {
        "off topic": "that does not ask for a part",
        "object": "the object does not match the one asked for",
        "part": "no part that was seen fits that",
    }
    return f"Not found: {causes[cause]}. This {kind} has these parts: {listed(names)}."
