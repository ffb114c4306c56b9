"""RPSeg3D's construction, and the training of the paper's model on it."""
