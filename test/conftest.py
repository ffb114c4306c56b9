from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def segmenter():
    from paris3d_ros import Segmenter

    return Segmenter(device="cpu")


@pytest.fixture(scope="session")
def test_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the test data is not distributed with the project")
    return folder
