"""Fit the confidence to how often the model is right on the validation folder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from paris3d_ros.evaluation.queries import Outcome, run_queries, summarise
from paris3d_ros.models.compact import CALIBRATION_FILE
from paris3d_ros.models.compact.confidence import Calibration, log_odds
from paris3d_ros.pipeline.segmenter import Segmenter


def calibrate(weights: Path, validation: Path, device: str) -> dict[str, float]:
    """Write the calibration beside the weights, and return their scores before it."""
    (weights / CALIBRATION_FILE).unlink(missing_ok=True)
    outcomes = list(run_queries(Segmenter(weights, device), validation, None))
    found, not_found = ([o for o in outcomes if bool(o.label) == side] for side in (True, False))
    Calibration(_platt(found), _platt(not_found)).write(weights / CALIBRATION_FILE)
    return {f"validation: {name.strip()}": v for name, (v, _) in summarise(outcomes).items()}


def _platt(outcomes: Sequence[Outcome]) -> tuple[float, float]:
    odds = log_odds(np.array([outcome.confidence for outcome in outcomes]))
    sign = np.array([1 if outcome.right else -1 for outcome in outcomes])

    def loss(line: np.ndarray) -> float:
        """The log loss, with a weak pull towards no change, for when there are few outcomes."""
        pull = ((line - [1, 0]) ** 2).sum() / 2
        return float(np.logaddexp(0, -sign * (line[0] * odds + line[1])).sum() + pull)

    slope, offset = minimize(loss, [1.0, 0.0]).x
    return float(slope), float(offset)
