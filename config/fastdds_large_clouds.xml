<?xml version="1.0" encoding="UTF-8"?>
<!-- Shared memory only, so for one computer, with a segment that holds whole clouds. -->
<profiles xmlns="http://www.eprosima.com">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>big_shm</transport_id>
      <type>SHM</type>
      <segment_size>134217728</segment_size>
      <port_queue_capacity>4096</port_queue_capacity>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="big_clouds" is_default_profile="true">
    <rtps>
      <userTransports><transport_id>big_shm</transport_id></userTransports>
    </rtps>
  </participant>
</profiles>
