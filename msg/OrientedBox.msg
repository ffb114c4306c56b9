# The same layout as vision_msgs/BoundingBox3D. It is not a grasp pose.
geometry_msgs/Pose center
geometry_msgs/Vector3 size    # Full side lengths, along the x, y and z axes of center
