"""The real node, whose model's process holds the double in `double_model`."""

import sys

from robot_frames import double_tf2_if_missing

from paris3d_ros.ros import hosted
from paris3d_ros.ros.main import main

SWAP = "import paris3d_ros, double_model; paris3d_ros.Segmenter = double_model.Segmenter"

if __name__ == "__main__":
    hosted.PROGRAM = hosted.PROGRAM.replace("main()", f"{SWAP}; main()")
    double_tf2_if_missing()
    sys.exit(main())
