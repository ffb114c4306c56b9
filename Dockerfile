# The node on an official ROS 2 image. This file has not been run: see docs/install.md.
#
#   docker build -t paris3d_ros --build-arg ROS_DISTRO=jazzy .
#   docker run --rm -it --network host --ipc host -v paris3d_models:/root/.cache/huggingface \
#     paris3d_ros ros2 launch paris3d_ros paris3d.launch.py cloud_topics:=/camera/points
#
# For a GPU, build with --build-arg TORCH_INDEX=https://pypi.org/simple and run with --gpus all.
ARG ROS_DISTRO=jazzy
FROM ros:${ROS_DISTRO}-ros-base
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
SHELL ["/bin/bash", "-c"]
WORKDIR /ws

COPY package.xml src/paris3d_ros/
RUN apt-get update \
    && rosdep update --rosdistro "$ROS_DISTRO" \
    && rosdep install -y --from-paths src --ignore-src --skip-keys rviz2 \
    && rm -rf /var/lib/apt/lists/*

COPY requirements/runtime.txt /tmp/
RUN python3 -m venv --system-site-packages /opt/venv \
    && /opt/venv/bin/pip install --no-cache-dir --no-deps --index-url "$TORCH_INDEX" torch \
    && /opt/venv/bin/pip install --no-cache-dir -r /tmp/runtime.txt "transforms3d>=0.4.2"

COPY . src/paris3d_ros
RUN source "/opt/ros/$ROS_DISTRO/setup.bash" && colcon build && rm -rf build log

ENV PATH=/opt/venv/bin:$PATH
ENTRYPOINT ["/bin/bash", "-c", "source /ws/install/setup.bash && exec \"$@\"", "--"]
CMD ["ros2", "launch", "paris3d_ros", "paris3d.launch.py"]
