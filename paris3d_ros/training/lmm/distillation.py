"""Section 3.3.2: a teacher model's explanation of each part, as a pseudolabel."""

import torch

from paris3d_ros.models.lmm.grammar import word
from paris3d_ros.models.lmm.lifting import overlap
from paris3d_ros.models.lmm.model import LmmModel
from paris3d_ros.models.lmm.reading import read_views
from paris3d_ros.training.lmm.records import BACKGROUND, Record


def distil(teacher: LmmModel, record: Record) -> dict[str, str]:
    """For each part, the teacher's words on the view where its mask is nearest to the truth.

    A part is left out if the teacher gave no mask that touches it, or no explanation.
    """
    sight, part_maps = teacher.see(record.images()), record.part_maps()
    explanations = {}
    for number, part in enumerate(record.parts):
        question = f"Which part of this {word(record.kind)} is the {word(part)}?"
        (said,) = read_views(teacher.network, [sight], question, part_maps.shape[-1])
        if not said.names:
            continue
        masks = said.masks.any(0).cpu() & (part_maps != BACKGROUND)
        explained = torch.tensor([bool(statement.remark) for statement in said.statements])
        scores = overlap(masks, part_maps == number) * explained
        if scores.max() > 0:
            explanations[part] = said.statements[int(scores.argmax())].remark
    return explanations
