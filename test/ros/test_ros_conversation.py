"""The paper's model in the real node, and follow-ups through the service."""

import pytest
from paris3d_ros.msg import Segmentation
from ros_harness import REAL, header, started, tagged_cloud

from paris3d_ros.ros.messages import cloud_message
from paris3d_ros.shapes import generate


@pytest.fixture(scope="module")
def node(session_robot, tmp_path_factory):
    with started(session_robot, REAL, tmp_path_factory.mktemp("lmm"), model="lmm", views=4) as node:
        yield node


@pytest.fixture(scope="module")
def grip(node):
    hammer = generate("hammer", 1000, 8000)
    return node.ask("where do I hold it?", cloud=cloud_message(header(), hammer.xyz, hammer.rgb))


def test_a_follow_up_continues_its_own_answer_and_not_the_latest(node, grip):
    head = node.ask("the head", scene_id=grip.scene_id)
    assert (grip.label, head.label) == ("handle", "head")
    rest = node.ask("And the rest?", follows=grip.answer_id)
    assert rest.scene_id == grip.scene_id and rest.answer_id not in ("", grip.answer_id)
    assert len(set(rest.avoid_indices) & set(grip.indices)) > 0.8 * len(grip.indices)


def test_a_follow_up_that_cannot_be_placed_is_refused(node, grip):
    assert node.ask("why?", follows="nothing").status == Segmentation.UNKNOWN_SCENE
    for fields in ({"cloud": tagged_cloud()}, {"scene_id": "another"}):
        reply = node.ask("why?", follows=grip.answer_id, **fields)
        assert reply.status == Segmentation.INVALID_REQUEST
