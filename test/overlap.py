def iou(indices, truth):
    """Of the points at these indices with those of a mask."""
    common = truth[indices].sum()
    return common / (truth.sum() + len(indices) - common)
