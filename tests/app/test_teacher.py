"""The Teacher page's form, and what each row of its run sheets promises."""

import pytest

from clusterlab.exercises.desk import from_link
from clusterlab.exercises.marking import steps_of
from clusterlab.exports.downloads import tree_downloads
from clusterlab.first_hubs import outcomes
from clusterlab.hub_run import HubRun
from clusterlab.lessons.run_sheets import LESSONS
from clusterlab.lessons.wording import number
from clusterlab.rescaling import Rescaling
from clusterlab.site import PAGES
from clusterlab.space import Space
from clusterlab.tree_run import Cut
from tests.app.test_pages import page, said
from tests.app.workspaces import opened
from tests.cases import groups

SCHOOL, UNIVERSITY = LESSONS.values()
SET_UPS = [one for row in SCHOOL + UNIVERSITY for one in (row.set_up, *row.then)]


def test_the_link_follows_the_form_and_keeps_its_code():
    app = page("teacher")
    code = app.session_state.draft.code
    app.checkbox(key="exercise-merges").check().run()
    app.checkbox(key="exercise-5").check().run()
    app.text_input(key="draft-title").set_value("Week 3").run()
    assignment = from_link(app.code[0].value.partition("?")[2]).assignment
    assert (assignment.exercises, assignment.code) == (("1", "5", "merges"), code)
    assert (assignment.title, len(assignment.board)) == ("Week 3", 8)
    assert "not for exams" in said(app)


def test_the_form_says_what_is_lacking():
    app = page("teacher", "data=iris")
    assert app.checkbox(key="exercise-hubs").disabled
    assert "150 points" in app.caption[0].value
    app.checkbox(key="exercise-1").uncheck().run()
    assert "at least one exercise" in said(app)


def workspaces(row):
    return [opened(one.query) for one in (row.set_up, *row.then)]


def says(row, *values):
    return all(number(value) in row.do for value in values)


@pytest.mark.parametrize("set_up", SET_UPS, ids=lambda one: one.label)
def test_a_link_opens_without_a_notice(set_up):
    if set_up.page == "exercises":
        assert from_link(set_up.query).link == set_up.query
    else:
        assert set_up.page in PAGES
        assert opened(set_up.query).chosen


def test_the_second_rows_ask_for_predictions():
    assert all(workspaces(rows[1])[0].settings.predict for rows in (SCHOOL, UNIVERSITY))


def test_the_high_school_lesson():
    by_eye, predict, by_hand, starts, units, leaving = SCHOOL
    assert (len(workspaces(by_eye)[0].data), workspaces(by_eye)[0].settings.revealed) == (8, False)
    first, second = HubRun.of(workspaces(predict)[0]).steps(2)[:2]
    assert second.farthest.tolist() == [0, 4, 7]
    assert says(predict, first.distances.max())
    steps = steps_of(from_link(by_hand.set_up.query), "hubs")
    assert (steps[-1].question.key, steps[0].problem.figure.hubs) == ("test 4", (2,))
    assert [len(outcomes(Space.of(one))) for one in workspaces(starts)] == [3, 3]
    before, after = (Rescaling(one).by_hubs() for one in workspaces(units))
    assert (len(groups(before.raw)), len(groups(after.raw))) == (4, 3)
    assert groups(before.standardized) == groups(after.standardized)
    question, homework = (
        from_link(one.query).assignment for one in (leaving.set_up, *leaving.then)
    )
    assert (question.personal, question.homework, homework.homework) == (True, False, True)


def test_the_university_lesson():
    warm_up, merges, height, coefficient, loose, code = UNIVERSITY
    steps = HubRun.of(workspaces(warm_up)[0]).steps(9)
    assert len(steps) == 4
    assert says(warm_up, *(step.radius for step in steps[1:]))
    heights = Cut.of(workspaces(merges)[0]).run.Z[:, 2]
    assert heights[0] == heights[1] == 1
    assert says(merges, heights[-1])
    assert [Cut.of(one).count for one in workspaces(height)] == [4, 3]
    two, three = map(Cut.of, workspaces(coefficient))
    assert (two.count, three.count) == (1, 3)
    assert says(coefficient, *heights[[6, 5, 2]], two.inconsistency[-1, 3])
    level, uneven = (groups(Cut.of(one).labels) for one in workspaces(loose))
    assert level != uneven == [[1, 2], [3, 4], [5, 6]]
    final = opened(code.set_up.query)
    assert groups(Cut.of(final).labels) == uneven
    assert {"Python", "MATLAB"} <= {file.label for file in tree_downloads(final)}
