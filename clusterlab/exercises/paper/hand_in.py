"""The one file that a student hands in: a page to print, which also carries the Work as data."""

import email
import json
import re
from dataclasses import dataclass
from html.parser import HTMLParser

from charset_normalizer import from_bytes
from pydantic import ValidationError

from clusterlab.exercises.figures import Figure, Given
from clusterlab.exercises.marking import Step, steps_of
from clusterlab.exercises.paper.templating import render
from clusterlab.exercises.work import Work

# The name of a <meta> element. Mail filters and learning platforms distrust any <script>.
MARKER = "cluster-lab-work"
_DRAWN = ("groups", "hubs", "build")  # the kinds of answer that are worth a picture
_DAMAGED = "It is a hand-in, but it is damaged. Ask for it again."


@dataclass(frozen=True)
class _Line:
    step: Step
    figure: Figure | None
    given: Given | None


def write(work: Work) -> str:
    # In ASCII, so that it outlives any change of encoding.
    data = json.dumps(work.model_dump(mode="json"), separators=(",", ":"))
    lines = {key: _lines(work, key) for key in work.assignment.exercises}
    return render("hand_in.html", work=work, marker=MARKER, data=data, lines=lines)


def file_name(work: Work) -> str:
    return safe_name(work.name, work.assignment.heading, "hand-in") + ".html"


def safe_name(*parts: str) -> str:
    """Only letters, digits and dashes, and within the 255 bytes that file systems allow."""
    words = ("-".join(re.findall(r"[^\W_]+", part)) for part in parts)
    return "_".join(word.encode()[:80].decode(errors="ignore") for word in words if word)


def read(content: bytes) -> Work:
    """Raises ValueError, with a sentence for the teacher."""
    text = _text(content)
    if MARKER not in text:
        if content.startswith(b"%PDF"):
            raise ValueError("It is a PDF, which cannot be marked. Ask for the HTML file.")
        raise ValueError("It is not a Cluster Lab hand-in.")
    if "</html>" not in text.lower():
        raise ValueError(_DAMAGED)
    finder = _Finder()
    try:
        # The head alone: the figures below it would take most of the time.
        finder.feed(text[max(text.rfind("<", 0, text.index(MARKER)), 0) :].partition("<style")[0])
        return Work.model_validate_json(finder.data)
    except ValidationError as error:
        if any(fault["loc"] == ("version",) for fault in error.errors()):
            raise ValueError("It comes from a newer Cluster Lab. Update this one.") from None
        raise ValueError(_DAMAGED) from None
    except AssertionError:  # how HTMLParser refuses some broken markup
        raise ValueError(_DAMAGED) from None


def _lines(work: Work, key: str) -> list[_Line]:
    """Steps past a gap are asked from the solution, so they show only what the student typed."""
    steps = steps_of(work, key)
    gap = next((i for i, step in enumerate(steps) if not (step.answered or step.shown)), len(steps))
    lines = []
    for index, step in enumerate(steps):
        if index < gap:
            drawn = step.answered and step.question.form.kind in _DRAWN
            given = step.given if step.question.printed else None
            lines.append(_Line(step, step.figure() if drawn else None, given))
        elif index == gap or step.reply:
            lines.append(_Line(step, None, None))
    return lines


def _text(content: bytes) -> str:
    if content.startswith((b"From:", b"MIME-Version:")):  # a browser's "single file"
        for part in email.message_from_bytes(content).walk():
            page = part.get_payload(decode=True)
            if part.get_content_type() == "text/html" and isinstance(page, bytes):
                return _text(page)
    return str(from_bytes(content, steps=1).best() or "")


class _Finder(HTMLParser):
    data = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "meta" and ("name", MARKER) in attrs:
            self.data = self.data or dict(attrs).get("content") or ""
