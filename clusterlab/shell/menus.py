"""Share and Download, at the top of a page. Each is worked out only while it is open."""

from dataclasses import dataclass, replace

from clusterlab.dataset import OWN
from clusterlab.live.common_actions import downloads_of
from clusterlab.live.session import Session
from clusterlab.live.sharing import link_limits, qr_code
from clusterlab.state import link
from clusterlab.state.data_fields import needs_storage
from clusterlab.state.settings import CONTROLS

_TOO_LARGE = (
    "This table is too large for a link. Choose Download, save the workspace, "
    "and send that file instead."
)


@dataclass(frozen=True)
class Share:
    about: str
    address: str | None = None
    qr_code: str | None = None  # as SVG
    hideable: dict[str, str] | None = None  # the controls that the link can hide, and their titles


@dataclass(frozen=True)
class Offer:
    group: str
    label: str
    file_name: str
    picture: bool  # which the browser saves by itself
    caption: str


@dataclass(frozen=True)
class Menus:
    can_download: bool
    share: Share | None
    downloads: list[Offer] | None


def menus(session: Session) -> Menus:
    hidden, wanted = session.unfolded.share, session.unfolded.download
    can_download = session.lab.downloads is not None and session.shows("download")
    return Menus(
        can_download,
        None if hidden is None else _share(session, hidden),
        _offers(session) if can_download and wanted else None,
    )


def _offers(session: Session) -> list[Offer]:
    return [
        Offer(one.group, one.label, one.file_name, one.make is None, one.caption)
        for one in downloads_of(session)
    ]


def _share(session: Session, hidden: list[str]) -> Share:
    lab, hideable = session.lab, None
    if own := lab.share and lab.share(session):
        query, about = own.query, [own.about]
    else:
        # As the student's choice, so that whoever opens it has this data on every page.
        workspace = replace(session.workspace, chosen=True).but(hide=hidden)
        hideable, about = CONTROLS, ["The link opens what you see now."]
        if not lab.shows_data:
            query = link.write_settings(workspace.settings.without(*workspace.settings.reading))
            about = ["The link opens this page with your settings. It holds none of your files."]
        elif needs_storage(workspace.data):
            return Share(_TOO_LARGE)
        else:
            query = link.write(workspace)
            if workspace.data.source == OWN:
                about.append("It holds your whole table, names included.")
    address = f"{session.root}{lab.path}?{query}".removesuffix("?")
    return Share(" ".join([*about, *link_limits(address)]), address, qr_code(address), hideable)
