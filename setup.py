"""For pip, which installs the library and the command line. colcon uses CMakeLists.txt."""

import re
from pathlib import Path

from setuptools import find_packages, setup

ROOT = Path(__file__).parent


def lines(pattern: str, path: str) -> list[str]:
    """What `pattern` matches on each line of a file."""
    return re.findall(pattern, (ROOT / path).read_text(encoding="utf-8"), re.MULTILINE)


setup(
    name="paris3d_ros",
    version=lines(r'^__version__ = "(.+)"', "paris3d_ros/__init__.py")[0],
    description="Reasoning-based 3D part segmentation: ask a point cloud where to hold it.",
    maintainer="paris3d_ros maintainers",
    maintainer_email="maintainers@example.org",
    license="Apache-2.0",
    python_requires=">=3.10",
    packages=find_packages(include=["paris3d_ros", "paris3d_ros.*"]),
    package_data={"paris3d_ros": ["**/*.safetensors", "**/*.npz", "**/*.yaml", "**/*.json"]},
    include_package_data=False,
    install_requires=lines(r"^\w.*", "requirements/runtime.txt"),
    extras_require={
        "lmm-training": ["accelerate", "peft"],
        "quantised": ["accelerate", "bitsandbytes", "peft"],
        "released": ["protobuf", "sentencepiece"],
    },
    entry_points={"console_scripts": ["paris3d = paris3d_ros.cli.main:main"]},
)
