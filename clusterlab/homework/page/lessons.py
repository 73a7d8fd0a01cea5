"""The run sheets."""

from dataclasses import dataclass

from clusterlab.homework.run_sheets import LESSONS, Row


@dataclass(frozen=True)
class Link:
    label: str
    address: str


@dataclass(frozen=True)
class Stage:
    minutes: str
    links: list[Link]
    do: str
    say: str


@dataclass(frozen=True)
class Lessons:
    sheets: dict[str, list[Stage]]
    joining: str  # the address of the page that shows how to join, in a classroom


def lessons(root: str, in_classroom: bool) -> Lessons:
    def stage(row: Row) -> Stage:
        links = [Link(one.label, root + one.address) for one in (row.set_up, *row.then)]
        return Stage("–".join(map(str, row.minutes)), links, row.do, row.say)

    sheets = {title: list(map(stage, rows)) for title, rows in LESSONS.items()}
    return Lessons(sheets, f"{root}join" if in_classroom else "")
