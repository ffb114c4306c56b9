# One input cloud. Index i of a result is point i - first_index of the source whose range holds it.
string topic                  # Empty for a cloud that came in the request
std_msgs/Header header        # The cloud's own frame and stamp
uint32 first_index
uint32 count                  # height * width, invalid points counted

# In the result's frame. Empty where the position is unknown.
geometry_msgs/Point[<=1] sensor_position
