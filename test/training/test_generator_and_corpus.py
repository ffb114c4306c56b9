import numpy as np
import pytest

from paris3d_ros.corpus.loading import lines, load_kinds, read
from paris3d_ros.models.compact.meaning import QUERY_FIELDS
from paris3d_ros.shapes import generate, recipes
from paris3d_ros.shapes.workshop import Workshop
from paris3d_ros.training.lessons import FORMS, Lessons
from paris3d_ros.training.phrasebook import Phrasebook
from paris3d_ros.training.wear import bare_capture, capture
from paris3d_ros.vocabulary import PARTS


def test_a_seed_gives_one_object_and_another_seed_another():
    first, again, other = (generate("kettle", seed, 2000) for seed in (5, 5, 6))
    assert np.array_equal(first.xyz, again.xyz)
    assert np.array_equal(first.rgb, again.rgb)
    assert np.ptp(first.xyz, axis=0) != pytest.approx(np.ptp(other.xyz, axis=0), abs=1e-3)


@pytest.mark.parametrize("kind", recipes())
def test_each_recipe_makes_a_real_sized_object_of_parts_that_the_corpus_knows(kind):
    for seed in range(3):
        workshop = Workshop(np.random.default_rng(seed))
        recipes()[kind](workshop)
        surface = workshop.sample(kind, 300)
        assert 0.015 < np.ptp(surface.xyz, axis=0).max() < 3
        assert set(surface.parts) <= set(load_kinds()[kind].parts)


@pytest.mark.parametrize("wear", [capture, bare_capture])
@pytest.mark.parametrize("seed", range(6))
def test_wear_keeps_labels_on_their_points(seed, wear):
    worn = wear(generate("hammer", 1), True, np.random.default_rng(seed)).surface
    head, handle = (worn.xyz[worn.mask(part)].mean(0) for part in ("head", "handle"))
    assert np.linalg.norm(head - handle) > 0.2


def test_every_part_of_the_vocabulary_has_general_wording():
    assert read("phrases/parts").keys() == PARTS.keys()
    assert len(lines(read("phrases/frames")["off_topic"])) > 100


@pytest.mark.parametrize("form", FORMS)
def test_lessons_are_whole_queries_with_answers_among_their_things_parts(form, lessons):
    rng = np.random.default_rng(0)
    for _ in range(100):
        lesson = lessons.draw(rng, form)
        assert lesson.text.strip()
        assert not any(slot in lesson.text for slot in ("{object}", "{part}", "{other}"))
        assert all(lesson.fields[name] in values for name, values in QUERY_FIELDS.items())
        assert all(
            lesson.want.answer(thing)[0] <= thing.materials.keys() for thing in lesson.things
        )


def test_validation_wording_never_reaches_training():
    books = [Phrasebook(load_kinds(), held_out) for held_out in (False, True)]
    drawn = [[book.written("ask") for _ in range(20_000)] for book in books]
    training, validation = (
        {line.text for line in some if not load_kinds()[line.kind].held_out} for some in drawn
    )
    assert len(validation) > 300
    assert not training & validation


@pytest.fixture(scope="module")
def lessons():
    return Lessons(load_kinds())
