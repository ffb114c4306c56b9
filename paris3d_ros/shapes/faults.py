"""What real depth frames have and simulated ones lack. Lengths scale with a pixel's footprint."""

import numpy as np
from scipy import ndimage

from paris3d_ros.shapes.camera import DepthCamera


def spoil(
    camera: DepthCamera,
    xyz: np.ndarray,
    rgb: np.ndarray,
    shown: np.ndarray,
    rng: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Damage a frame from `camera.capture`, whose pixels have the (N, 3) colours.

    Returns:
        Its points, its uint8 colours, and the point that each pixel now shows.
    """
    shape = camera.height, camera.width
    depth, shown = xyz[:, 2].reshape(shape).copy(), shown.reshape(shape).copy()
    if not np.isfinite(depth).any():
        return xyz, rgb.astype(np.uint8), shown.ravel()
    pixel = float(np.nanmedian(depth)) / camera.focal

    def ripples(size: int) -> np.ndarray:
        coarse = rng.normal(0, 1.5, (shape[0] // size + 2, shape[1] // size + 2))
        return np.asarray(ndimage.zoom(coarse, size, order=1)[: shape[0], : shape[1]])

    colours = _spoil_colour(rgb.reshape(*shape, 3), _smooth(depth, 5) / pixel, rng)
    # Block matching fattens what is in front, raggedly, and rounds or bridges the steps.
    for _ in range(rng.choice([0, 2, 4])):
        shift = rng.integers(-2, 3, 2)
        beside = np.roll(depth, shift, (0, 1))
        spread = (beside < np.nan_to_num(depth, nan=np.inf) - 6 * pixel) & (ripples(4) > -0.5)
        depth[spread], shown[spread] = beside[spread], np.roll(shown, shift, (0, 1))[spread]
    smooth = _smooth(depth, rng.choice([1, 3, 5, 7]))
    depth = np.where(np.abs(smooth - depth) < rng.uniform(2, 7) * pixel, smooth, depth)
    slope = np.hypot(*np.gradient(smooth / pixel))
    depth += pixel * rng.uniform(0, 0.9) * ripples(int(rng.integers(4, 14)))
    if rng.random() < 0.5:
        step = pixel * rng.uniform(0.6, 2.2)
        depth = np.round(depth / step) * step
    # Steep, dark and shiny surfaces give no depth.
    if rng.random() < 0.6:
        depth[ndimage.maximum_filter(slope > rng.uniform(2.5, 8), rng.integers(1, 4))] = np.nan
    if rng.random() < 0.45:
        depth[ripples(int(rng.integers(3, 18))) > rng.uniform(1, 1.9)] = np.nan
    shown[np.isnan(depth)] = -1
    return camera.unproject(depth), colours.reshape(-1, 3), shown.ravel()


def _smooth(depth: np.ndarray, size: int) -> np.ndarray:
    valid = ndimage.uniform_filter(np.isfinite(depth) * 1.0, size)
    return np.asarray(ndimage.uniform_filter(np.nan_to_num(depth), size) / valid.clip(1e-3))


def _spoil_colour(rgb: np.ndarray, relief: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Shade, fade and blur it, and put it out of register with the depth."""
    down, right = np.gradient(relief)
    light = rng.normal(0, 0.6, 2)
    lit = (1 + light[0] * down + light[1] * right) / np.sqrt(1 + down**2 + right**2)
    rgb = rgb * (rng.uniform(0.9, 1.3) - rng.uniform(0, 0.35) * (1 - lit.clip(0, 1)))[..., None]
    rgb += rng.uniform(0, 0.3) * (rgb.mean(2, keepdims=True) - rgb)
    blurred = ndimage.uniform_filter(rgb, (*[rng.integers(1, 4)] * 2, 1))
    shifted = np.roll(blurred, rng.normal(0, 1.6, 2).round().astype(int), (0, 1))
    return np.asarray(shifted.clip(0, 255), np.uint8)
