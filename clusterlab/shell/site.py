"""The pages, in the order of the navigation. This is the only list of them."""

from importlib import import_module

from clusterlab.live.common_actions import COMMON
from clusterlab.live.lab import Lab
from clusterlab.live.session import Session
from clusterlab.state.history import History
from clusterlab.state.workspaces import Workspaces

_FOLDERS = (
    "labs.start",
    "course.page",
    "labs.hubs",
    "labs.first_hub",
    "labs.scaling",
    "labs.merges",
    "labs.tree",
    "labs.k_means",
    "labs.density",
    "labs.compare",
    "labs.satellite",
    "labs.data",
    "exercises.page",
    "classroom.page",
    "homework.page",
)

_LABS: list[Lab] = [import_module(f"clusterlab.{folder}.lab").LAB for folder in _FOLDERS]
LABS = {lab.address: lab for lab in _LABS}


def new_session(page: str) -> Session:
    untouched = Workspaces.of_these((lab, lab.opening) for lab in _LABS)
    return Session(LABS, COMMON, LABS[page], History(untouched))
