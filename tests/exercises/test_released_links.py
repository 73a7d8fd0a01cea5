"""New exercises join free practice, and no assignment that a teacher has set."""

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.catalogue import NUMBERED
from clusterlab.exercises.work import Work

FIRST_EIGHT = tuple("12345678")


def test_a_link_to_the_first_eight_keeps_them():
    link = "set=1,2,3,4,5,6,7,8&as=homework&code=abc123&x=2"
    assert (Assignment.read(link).exercises, Assignment.read(link).query) == (FIRST_EIGHT, link)
    assert Assignment(exercises=FIRST_EIGHT).query == "set=1,2,3,4,5,6,7,8&x=1"


def test_stored_practice_keeps_its_variants_and_answers_and_gains_the_new_exercises():
    work = Work.model_validate_json(
        '{"version":1,"id":"a","link":"","seed":48213,"at":"8",'
        '"sheets":{"1":{"replies":{"hub 2":{"entries":["4"],"checked":true}}}}}'
    )
    assert (work.place, work.code_of("1")) == ("8", "1-48213")
    assert work.sheet("1").replies["hub 2"].entries == ["4"]
    assert work.assignment.exercises == NUMBERED > FIRST_EIGHT
