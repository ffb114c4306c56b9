# `make test` on each official ROS 2 image. This workflow has not been run: see docs/install.md.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        distro: [humble, jazzy, kilted]
    runs-on: ubuntu-latest
    timeout-minutes: 40
    container: ros:${{ matrix.distro }}-ros-base
    env:
      HF_HOME: /tmp/huggingface
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /tmp/huggingface
          key: backbones-${{ hashFiles('paris3d_ros/models/compact/weights/*') }}
          restore-keys: backbones-
      - name: Install the ROS dependencies
        run: |
          apt-get update
          rosdep update --rosdistro "$ROS_DISTRO"
          rosdep install -y --from-paths . --ignore-src --skip-keys rviz2
      - name: Test
        run: |
          source "/opt/ros/$ROS_DISTRO/setup.bash"
          make test
