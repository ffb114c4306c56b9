"""An instruction: a question about one object, and the answer and masks to learn."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from paris3d_ros.io.atomic import replacing
from paris3d_ros.io.failures import naming
from paris3d_ros.models.base import Turn
from paris3d_ros.models.lmm.grammar import Statement, word

INSTRUCTIONS_FILE = "instructions.json"
# The phrase before a [SEG], and the parts whose union is its mask.
Mask = tuple[str, list[str]]


@dataclass(frozen=True)
class Instruction:
    """Model-written, from the corpus and from measurements.

    Attributes:
        type: "normal" or "3d", the paper's two; "lesson" or "talk", which are ours.
        question: What is asked.
        masks: One for each [SEG] of the answer; None for an answer in words alone.
        remark: The answer's explanation.
        history: The earlier turns that it follows.
    """

    type: str
    question: str
    masks: list[Mask] | None
    remark: str = ""
    history: tuple[Turn, ...] = ()

    def statement(self, kind: str) -> Statement:
        """The answer, on an object of this kind."""
        names = tuple(word(name) for name, _ in self.masks or [])
        return Statement(word(kind), names, self.remark, self.masks is not None)


def write_instructions(folder: Path, instructions: list[Instruction]) -> None:
    """Store them in an object's folder."""
    with replacing(folder / INSTRUCTIONS_FILE) as temporary:
        temporary.write_text(json.dumps([asdict(entry) for entry in instructions]), "utf-8")


def read_instructions(folder: Path) -> list[Instruction]:
    """Those that `write_instructions` stored."""
    with naming(path := folder / INSTRUCTIONS_FILE):
        return [Instruction(**entry) for entry in json.loads(path.read_text("utf-8"))]
