# A part of one object. The fields mean what they mean in Segmentation.
string label
float32 confidence
string explanation
uint32[] indices
float32[] scores
Instance[] instances
string object_label
uint32[] object_indices
uint32[] avoid_indices
