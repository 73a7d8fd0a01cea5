"""Every step of every lesson is played, rightly and wrongly, and its words are checked."""

import re

import pytest

from clusterlab.course.glossary import TERMS
from clusterlab.course.lesson import Choose, Do, Number, Tap, Vote
from clusterlab.course.lessons import LESSONS
from clusterlab.course.playing import Play
from clusterlab.course.words import filled, plain, terms_in
from clusterlab.shell.site import LABS
from clusterlab.state import link
from clusterlab.state.space import Space
from tests.visiting import Visitor

every_step = pytest.mark.parametrize(
    ("name", "number"),
    [(name, n) for name, lesson in LESSONS.items() for n in range(1, len(lesson.steps) + 1)],
)
every_lesson = pytest.mark.parametrize("name", LESSONS)


def visiting(name, number):
    return Visitor("learn", f"lesson={name}&step={number}"), LESSONS[name].steps[number - 1]


def verdict(visitor):
    assert visitor.notices == []
    return visitor.scene["steps"][str(visitor.scene["number"])]["verdict"]


def attempt(visitor, task, calls):
    for call in calls:
        visitor.ask(call.action, **call.arguments)
    if task.button:
        visitor.ask("answer_step")
    return verdict(visitor)


def texts(step):
    """All that the student reads, but for the hints that depend on their try."""
    task = step.task
    options = task.options if isinstance(task, Vote | Choose) else ()
    asked = [text for option in options for text in (option.text, option.reply)]
    hint = [task.hint] if isinstance(task, Number) else []
    return [step.headline, step.words, task.prompt, *asked, *hint, step.why]


@every_step
def test_a_step_is_done_by_its_right_answer_and_not_before(name, number):
    visitor, step = visiting(name, number)
    assert link.read(step.set_up, LABS[step.lab])[1] == []
    assert (verdict(visitor)["done"], verdict(visitor)["solution"]) == (False, "")
    play = Play(step, LABS)
    if isinstance(step.task, Do):
        assert step.task.button or not step.task.done(play.set_up)
        said = attempt(visitor, step.task, step.task.show)
    else:
        assert play.solution or isinstance(step.task, Vote)
        visitor.ask("answer_step", text=play.solution or "1")
        said = verdict(visitor)
    assert said["done"]
    assert said["tone"] == ("right" if play.solution or isinstance(step.task, Do) else "shown")
    assert visitor.scene["lessons"][list(LESSONS).index(name)]["passed"][number - 1]


@every_step
def test_a_wrong_try_gets_a_hint_and_show_me_finishes_the_step(name, number):
    visitor, step = visiting(name, number)
    task, shown = step.task, Play(step, LABS).set_up
    wrong = []
    if isinstance(task, Choose):
        wrong = [n for n, option in enumerate(task.options, 1) if not option.right]
    elif isinstance(task, Tap):
        wrong = sorted({*range(1, len(Space.of(shown)) + 1)} - {*task.right(shown)})[:20]
    elif isinstance(task, Number):
        wrong = [f"{value:.4f}" for value in (*task.mistakes(shown).values(), 987654)]
    elif isinstance(task, Vote):
        visitor.ask("answer_step", text=str(len(task.options)))
        assert verdict(visitor)["done"]
        visitor.ask("restart_step")
    elif task.wrong:
        assert attempt(visitor, task, task.wrong)["tone"] == "wrong"
    hints = []
    for text in wrong:
        visitor.ask("answer_step", text=str(text))
        assert verdict(visitor)["tone"] == "wrong"
        hints.append(str(verdict(visitor)["words"]))
    assert isinstance(task, Tap) or len(set(hints)) == len(hints)
    visitor.ask("show_step")
    assert (verdict(visitor)["done"], verdict(visitor)["tone"]) == (True, "shown")


@every_step
def test_the_words_are_few_and_their_numbers_come_from_the_engine(name, number):
    step = LESSONS[name].steps[number - 1]
    assert len(plain(filled(step.words, Play(step, LABS).facts)).split()) <= 55
    assert step.notes
    assert "{" not in step.headline
    # What is left after the gaps, the names of things and the halving in a formula.
    things = "points?|hubs?|links?|lea(f|ves)|centres?|clusters?|rules?|rows?"
    names = rf"(?i:\b({things}) \d+((,| and| or| to) \d+)*)"
    ours = rf"\{{\w+\}}|\{{[\d, ]+\}}|\]\(\d+\)|÷ 2\b|− 1\b|{names}"
    written = re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", re.sub(ours, "", " ".join(texts(step))))
    chosen = {*map(float, re.findall(r"\d+(?:\.\d+)?", step.set_up)), *step.given}
    assert {float(text.replace(",", "")) for text in written} <= chosen


def test_no_word_is_used_before_it_is_explained():
    explained, early = set(), []
    promised = {term for one in LESSONS.values() for step in one.steps for term in step.explains}
    for name, lesson in LESSONS.items():
        for number, step in enumerate(lesson.steps, 1):
            used = terms_in(" ".join(texts(step)))
            assert set(step.explains) <= used
            explained |= set(step.explains)
            early += [(name, number, term) for term in used & promised - explained]
    assert early == []
    assert promised <= set(TERMS)


@every_lesson
def test_a_lesson_ends_with_a_recap_and_ways_on(name):
    lesson = LESSONS[name]
    assert 5 <= len(lesson.steps) <= 8
    visitor = Visitor("learn", f"lesson={name}&step=99")
    assert visitor.scene["number"] == len(lesson.steps) + 1
    assert visitor.scene["recap"]["lines"]
    for onward in visitor.scene["recap"]["onward"]:
        assert visitor.go(onward["page"], onward["query"]).notices == []
    assert not visitor.workspace.chosen


@every_lesson
def test_the_clicker_and_the_plan_go_through_the_same_steps(name):
    lesson, visitor = LESSONS[name], Visitor("learn", f"lesson={name}&present=1")
    page = visitor.ask("download_plan", lesson=name).content.decode()
    for number in range(1, len(lesson.steps) + 1):
        assert f"<h2>{number}. " in page
        assert (visitor.scene["number"], verdict(visitor)["done"]) == (number, False)
        visitor.ask("step_lesson", move="next")
        assert verdict(visitor)["done"]
        visitor.ask("step_lesson", move="next")
    assert not re.search(r"\{[a-z_]+\}|\*\*", page.partition("</style>")[2])


def test_only_the_last_recap_closes_the_course_and_leads_to_the_students_own_data():
    recaps = [Visitor("learn", f"lesson={name}&step=99").scene["recap"] for name in LESSONS]
    ways = [(bool(recap["closing"]), recap["onward"][0]["page"]) for recap in recaps]
    assert ways == [(False, "learn")] * (len(LESSONS) - 1) + [(True, "data")]


def test_each_lessons_card_has_its_own_picture_with_every_point_in_view():
    covers = Visitor("learn").scene["covers"]
    assert len({str(cover) for cover in covers}) == len(LESSONS)
    for cover in covers:
        dots = re.findall(r"M([\d.-]+) ([\d.-]+)h0", " ".join(one["path"] for one in cover))
        assert len(dots) >= 5
        assert all(0 < float(x) < 120 and 0 < float(y) < 96 for x, y in dots)
