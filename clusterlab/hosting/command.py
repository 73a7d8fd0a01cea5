"""The `clusterlab` command: its options, its port, and what it tells the teacher."""

import argparse
import os
import re
import signal
import webbrowser
from contextlib import suppress
from importlib.metadata import version
from threading import Thread

import segno

from clusterlab.hosting import room_address
from clusterlab.hosting.listening import EVERY_NETWORK, THIS_COMPUTER, listen


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # as tidy an end as Ctrl+C
    with suppress(KeyboardInterrupt):
        _start(options)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # an impatient second Ctrl+C gets no traceback


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "clusterlab", description="Start Cluster Lab, by default for this computer only."
    )
    parser.add_argument("--port", type=_port, help="default: 8501, or the next that is free")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    reach = parser.add_mutually_exclusive_group()
    reach.add_argument(
        "--classroom",
        nargs="?",
        const=True,
        type=_host,
        metavar="ADDRESS",
        help="let the room's network join, at this computer's address or the one that you name",
    )
    reach.add_argument(
        "--listen",
        type=_host,
        metavar="ADDRESS",
        help="listen here, for a proxy on another machine",
    )
    parser.add_argument(
        "--base-path", type=_path, default="", metavar="PATH", help="serve the app under /PATH/"
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('cluster-lab')}")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 1 to 65535, not {text!r}")
    return int(text)


def _host(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9]+([.-]+[A-Za-z0-9]+)*", text):
        raise argparse.ArgumentTypeError(
            f"give only a name or an IPv4 address, such as 192.168.1.20, not {text!r}"
        )
    return text


def _path(text: str) -> str:
    if not re.fullmatch(r"[\w/-]*", text, re.ASCII):
        raise argparse.ArgumentTypeError(f"use letters, digits, - and /, not {text!r}")
    return text.strip("/")


def _start(options: argparse.Namespace) -> None:
    host, advice = _find_room() if options.classroom is True else (options.classroom, "")
    listener = listen(EVERY_NETWORK if host else options.listen or THIS_COMPUTER, options.port)
    rest = f":{listener.getsockname()[1]}/{options.base_path}".rstrip("/") + "/"
    here = f"http://{options.listen or 'localhost'}{rest}"
    if host:
        room_address.announce(f"http://{host}{rest}")

    def greet() -> None:
        print(f"Cluster Lab is running at {here}")
        if host:
            _invite(f"http://{host}{rest}", projector=f"{here}join")
        print(f"{advice}Press Ctrl+C to stop.", flush=True)
        if not options.no_browser:  # in a thread, as some browsers return only when closed
            first = f"{here}join" if host else here
            Thread(target=webbrowser.open, args=[first], daemon=True).start()

    from clusterlab.hosting.web_server import serve  # noqa: PLC0415 (slow; --help needs none)

    serve(listener, options.base_path, greet)


def _find_room() -> tuple[str | None, str]:
    """The likeliest address, and advice on the others."""
    others = room_address.interfaces()
    host = str(others.pop(0).ip) if others and others[0].in_room else None
    lines = []
    if not host:
        lines.append("No classroom network was found, so only this computer can use the app.")
        lines.append("Join the room's Wi-Fi or network, and start again.")
    if others:
        lines.append("If students cannot connect, name another of this computer's addresses:")
        lines += [f"  clusterlab --classroom {one.ip}   ({one.name})" for one in others]
    return host, "".join(f"{line}\n" for line in lines)


def _invite(address: str, projector: str) -> None:
    print(f"\nStudents join at {address}\n")
    with suppress(UnicodeEncodeError):  # a terminal or a log with no block characters
        segno.make_qr(address).terminal(compact=os.name != "nt", border=2)
    print(f"\nFor the projector: {projector}")
    print("Anybody on this computer's networks can open the app while it runs.")
