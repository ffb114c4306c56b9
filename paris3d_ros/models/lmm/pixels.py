"""Views as each image encoder wants them."""

from torch import Tensor
from torch.nn.functional import interpolate

Statistics = tuple[tuple[float, float, float], tuple[float, float, float]]
IMAGENET: Statistics = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
CLIP: Statistics = (0.48145466, 0.4578275, 0.40821073), (0.26862954, 0.26130258, 0.27577711)
SIGLIP: Statistics = (0.5, 0.5, 0.5), (0.5, 0.5, 0.5)


def prepared(images: Tensor, side: int, statistics: Statistics, mode: str = "bilinear") -> Tensor:
    """Resize (K, 3, H, H) images from 0 to 1, and normalise them by a mean and a deviation."""
    if images.shape[-1] != side:
        images = interpolate(images, side, mode=mode, antialias=True).clamp(0, 1)
    mean, deviation = images.new_tensor(statistics)[..., None, None]
    return (images - mean) / deviation
