"""The Teacher page's form, and what each row of its run sheets promises."""

import pytest

from clusterlab.exercises.actions import from_link
from clusterlab.exercises.marking import steps_of
from clusterlab.exercises.paper import hand_in
from clusterlab.exercises.work import Work
from clusterlab.exports.downloads import tree_downloads
from clusterlab.homework.draft import Draft
from clusterlab.homework.page.draft import change_draft, draft_of, resume_draft
from clusterlab.homework.page.marking import add_hand_ins, marking
from clusterlab.homework.page.setting import new_assignment, setting
from clusterlab.homework.run_sheets import LESSONS
from clusterlab.labs.first_hub.outcomes import outcomes
from clusterlab.labs.scaling.rescaling import Rescaling
from clusterlab.live.message import File
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import Cut
from clusterlab.shell.site import PAGES
from clusterlab.state.space import Space
from clusterlab.wording import number
from tests.app.class_work import HOMEWORK, finished, saved
from tests.app.workspaces import opened, session_at
from tests.cases import groups

SCHOOL, UNIVERSITY = LESSONS.values()
SET_UPS = [one for row in SCHOOL + UNIVERSITY for one in (row.set_up, *row.then)]


def test_the_link_follows_the_form_and_keeps_its_code():
    session = session_at("")
    code = draft_of(session).code
    change_draft(session, exercises=["1", "5", "merges"], title="Week 3")
    assignment = from_link(setting(session).link.address.partition("?")[2]).assignment
    assert (assignment.exercises, assignment.code) == (("1", "5", "merges"), code)
    assert (assignment.title, len(assignment.board)) == ("Week 3", 8)


def test_the_form_says_what_is_lacking():
    session = session_at("data=iris")
    change_draft(session, exercises=[])
    scene = setting(session)
    assert [offer.key for offer in scene.offers if not offer.usable] == ["hubs", "merges"]
    assert "150 points" in scene.unsuited
    assert "at least one exercise" in scene.why_not


def test_a_draft_of_format_1_keeps_its_link_until_a_new_assignment():
    session = session_at("")
    resume_draft(session, {"exercises": ["3"], "code": "ab12", "class_list": "A", "task": "Mark"})
    assert setting(session).link.address == "exercises?set=3&as=homework&code=ab12&x=1"
    new_assignment(session)
    assert setting(session).link.address.endswith("x=2")
    assert draft_of(session).students.names == ["A"]


def test_picked_columns_outlast_an_edit_but_not_another_list():
    draft = Draft(class_list="Lee\tAna").edited(name_columns=[1, 0])
    assert draft.edited(class_list="Lee\tAna\nWu\tBo").students.names == ["Ana Lee", "Bo Wu"]
    assert draft.edited(class_list="Cy\tNg").students.names == ["Cy Ng"]


def test_the_teacher_sees_which_file_counts_and_why_an_odd_answer_is_right():
    session = session_at("")
    first = Work(link=HOMEWORK.query, name="O’Brien")
    slips = {"R 2": ["20"], "test 2": ["2"]}
    first = finished(first, "1", lambda step: slips.get(step.question.key))
    works = {"b.html": saved(first, "1", "R 2"), "c.html": first}
    add_hand_ins(session, [File(name, hand_in.write(works[name]).encode()) for name in works])
    change_draft(session, class_list="Name,Email\nO'Brien,o@example.org\nZoë,z@example.org")
    marks = marking(session).marks
    assert [(row.file, row.one_of_several) for row in marks.rows] == [("b.html", True)]
    assert marks.missing == "Not handed in: Zoë."
    assert marks.answers[0].steps[3].remark.startswith("Right when it was given")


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
