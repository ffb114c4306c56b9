"""Turn the model's raw certainty into the chance that an answer is right."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from scipy.special import expit, logit

from paris3d_ros.models import storage


@dataclass(frozen=True)
class Calibration:
    """Platt scaling: a slope and an offset on the log odds, for found and for not found."""

    found: tuple[float, float] = (1.0, 0.0)
    not_found: tuple[float, float] = (1.0, 0.0)

    def __call__(self, certainty: float, found: bool) -> float:
        slope, offset = self.found if found else self.not_found
        return float(expit(slope * log_odds(np.asarray(certainty)) + offset))

    @classmethod
    def read(cls, path: Path) -> "Calibration":
        """Where there is no file, certainty is left as it is."""
        if not path.exists():
            return cls()
        found, not_found = storage.read_tensors(path)[0]["platt"].tolist()
        return cls(tuple(found), tuple(not_found))

    def write(self, path: Path) -> None:
        storage.write_tensors(path, {"platt": torch.tensor([self.found, self.not_found])})


def log_odds(certainty: np.ndarray) -> np.ndarray:
    return np.asarray(logit(certainty.clip(0.002, 0.998)))
