"""Every link, anchor and path that the documents name exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
DOCUMENTS = sorted([*ROOT.glob("*.md"), *ROOT.glob("datasets/*.md"), *ROOT.glob("docs/**/*.md")])
# A document may leave out the start of a path, where the page makes it plain.
STARTS = ("", "clusterlab", "clustering", "clusterlab/tables", "tests/state")
ROUTES = {"views/"}  # of the server, and no folders
PATH = r"`((?:[\w.@-]+/)+(?:[\w@-]+\.(?:py|js|css|md|json|toml|conf|csv|html|service))?)`"

each_document = pytest.mark.parametrize("document", DOCUMENTS, ids=lambda path: path.name)


def prose(document):
    return re.sub(r"(?ms)^```.*?^```", "", document.read_text(encoding="utf-8"))


def anchors(document):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(document))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_document
def test_links_lead_somewhere(document):
    def is_there(link):
        path, _, anchor = link.partition("#")
        target = document.parent / path if path else document
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(document))
    assert [link for link in links if not is_there(link)] == []


@each_document
def test_named_paths_and_programs_exist(document):
    text = document.read_text(encoding="utf-8")
    programs = re.findall(r"-m ((?:benchmarks|tools)\.\w+)", text)
    paths = re.findall(PATH, prose(document)) + [f"{one.replace('.', '/')}.py" for one in programs]
    missing = {one for one in paths if not any((ROOT / at / one).exists() for at in STARTS)}
    assert missing <= ROUTES
