# One separate piece of a part, such as one of the two handles of a pot.
uint32[] indices              # Into the input cloud, ascending
geometry_msgs/Point centroid
OrientedBox box               # Its x axis is the longest side
geometry_msgs/Vector3 axis    # The unit direction of that side
float64 width                 # The narrowest opening of two parallel jaws that takes the piece
