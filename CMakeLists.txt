cmake_minimum_required(VERSION 3.16)
project(paris3d_ros)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(action_msgs REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(sensor_msgs REQUIRED)
find_package(std_msgs REQUIRED)

rosidl_generate_interfaces(${PROJECT_NAME}
  msg/Instance.msg
  msg/OrientedBox.msg
  msg/Part.msg
  msg/Segmentation.msg
  msg/Source.msg
  srv/DescribeParts.srv
  srv/SegmentPart.srv
  action/Segment.action
  DEPENDENCIES action_msgs geometry_msgs sensor_msgs std_msgs
)

# With a venv inside the checkout, numpy's headers are in the source tree, which CMake won't export.
set(bindings ${PROJECT_NAME}__rosidl_generator_py)
if(TARGET ${bindings})
  get_target_property(includes ${bindings} INTERFACE_INCLUDE_DIRECTORIES)
  if(includes)
    set_target_properties(${bindings} PROPERTIES
      INTERFACE_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${includes}>"
    )
  endif()
endif()

# The interfaces are already a Python package of this name, and ament_python_install_package
# refuses a second one. So the library goes into the same folder, and its __init__.py goes last.
ament_get_python_install_dir(python_dir)
install(DIRECTORY ${PROJECT_NAME} DESTINATION ${python_dir}
  PATTERN "__pycache__" EXCLUDE
  PATTERN "*.pyc" EXCLUDE
)

install(PROGRAMS
  examples/publish_cloud.py examples/rank_grasps.py scripts/paris3d scripts/paris3d_node
  DESTINATION lib/${PROJECT_NAME}
)
install(PROGRAMS scripts/paris3d DESTINATION bin)
install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME}
  PATTERN "__pycache__" EXCLUDE
)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
