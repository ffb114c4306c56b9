"""Perceptual colour, and the names that people give it."""

import numpy as np

COLOURS = (
    "black", "white", "grey", "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown",
)  # fmt: skip

# What a colour that people name may measure as instead, under a room's light, and how readily.
_MISTAKEN_AS = {
    "black": {"grey": 0.35, "brown": 0.2},
    "white": {"grey": 0.5, "yellow": 0.1, "brown": 0.1, "blue": 0.05},
    "grey": {"white": 0.5, "black": 0.35, "brown": 0.1},
    "red": {"orange": 0.5, "pink": 0.5, "brown": 0.35},
    "orange": {"red": 0.5, "brown": 0.5, "yellow": 0.4},
    "yellow": {"orange": 0.5, "brown": 0.35, "green": 0.2},
    "green": {"yellow": 0.2, "blue": 0.2},
    "blue": {"purple": 0.4, "green": 0.2, "black": 0.1},
    "purple": {"pink": 0.5, "blue": 0.4},
    "pink": {"red": 0.5, "purple": 0.5},
    "brown": {"orange": 0.5, "red": 0.3, "yellow": 0.3, "black": 0.15},
}

_TO_CONES = np.array([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]])
_TO_OKLAB = np.array(
    [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
)


def oklab(rgb: np.ndarray) -> np.ndarray:
    """(N, 3) float32 Oklab (Ottosson, 2020) of (N, 3) sRGB from 0 to 1, with gamma as 2.2."""
    return np.asarray(np.cbrt(rgb**2.2 @ _TO_CONES.T) @ _TO_OKLAB.T, np.float32)


def colour_names(rgb: np.ndarray) -> np.ndarray:
    """(N,) each (N, 3) colour's index in `COLOURS`."""
    light, a, b = oklab(rgb).T
    chroma, hue = np.hypot(a, b), np.degrees(np.arctan2(b, a)) % 360
    neutral = chroma < 0.022 + 0.03 * light
    reddish = (hue < 38) | (hue > 350)
    rules = [
        ("black", ((light < 0.22) & (chroma < 0.055)) | (neutral & (light < 0.38))),
        ("white", neutral & (light > 0.72)),
        ("grey", neutral),
        ("pink", (reddish & (light > 0.69)) | ((hue > 325) & (hue <= 358) & (light > 0.55))),
        ("red", reddish & (chroma > 0.07)),
        ("brown", reddish | ((hue < 85) & (chroma < 0.11)) | ((hue < 100) & (light < 0.5))),
        ("orange", hue < 72),
        ("yellow", hue < 116),
        ("green", hue < 190),
        ("blue", hue < 288),
    ]
    names = [COLOURS.index(name) for name, _ in rules]
    return np.select([test for _, test in rules], names, COLOURS.index("purple"))


def colour_fit(shares: np.ndarray, colour: str) -> float:
    """0 to 1, how far a surface with these shares of `COLOURS` would be called `colour`."""
    weights = {colour: 1.0, **_MISTAKEN_AS[colour]}
    return float(sum(weight * shares[COLOURS.index(name)] for name, weight in weights.items()))
