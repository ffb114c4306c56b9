"""Objects painted all over in one finish, so that only shape tells their parts apart."""

from collections.abc import Callable

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds._panels import casing
from paris3d_ros.shapes.mesh import Mesh
from paris3d_ros.shapes.workshop import Recipe, Workshop


class _Overpainter(Workshop):
    """Passes pieces on to another workshop, all in the same finish."""

    def __init__(self, target: Workshop) -> None:
        super().__init__(target.rng)
        self._target, self._paint = target, casing(target)

    def add(self, part: str, mesh: Mesh, finish: Finish) -> None:
        self._target.add(part, mesh, self._paint)

    def transform(self, change: Callable[[Mesh], Mesh]) -> None:
        self._target.transform(change)


def often_one_finish(recipe: Recipe, chance: float = 0.3) -> Recipe:
    """The recipe, with that share of its objects in a single finish."""
    return lambda w: recipe(_Overpainter(w) if w.chance(chance) else w)
