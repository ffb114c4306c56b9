<?xml version="1.0" encoding="UTF-8"?>
<!-- Fast DDS sends by its first shared-memory transport. The network ones stay as ROS sets them. -->
<profiles xmlns="http://www.eprosima.com">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>paris3d_shared_memory</transport_id>
      <type>SHM</type>
      <segment_size>8388608</segment_size>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="paris3d" is_default_profile="true">
    <rtps>
      <userTransports><transport_id>paris3d_shared_memory</transport_id></userTransports>
      <useBuiltinTransports>true</useBuiltinTransports>
    </rtps>
  </participant>
</profiles>
