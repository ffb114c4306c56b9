"""`python -m paris3d_ros.cli`, which is `paris3d`."""

from paris3d_ros.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
