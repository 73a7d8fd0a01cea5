"""The address at which a classroom reaches this computer. Finding it sends nothing anywhere."""

import os
import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address

import psutil

_VARIABLE = "CLUSTERLAB_ADDRESS"
# The names that Linux, macOS and Windows give to tunnels, containers and virtual machines.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|docker|br-|veth|virbr|lx[cd]br|podman|cni|vmnet|vbox)"
    r"|vpn|tailscale|zerotier|wireguard|nordlynx|warp|virtualbox|vmware",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|wi-?fi|en0$)", re.IGNORECASE)


@dataclass(frozen=True)
class Interface:
    name: str
    ip: IPv4Address
    in_room: bool  # as far as can be told: not a VPN, and not inside this computer


def current() -> str | None:
    """The root of every shared link, if it is not to be the one in the visitor's own browser."""
    named = os.environ.get(_VARIABLE)
    return f"{named.rstrip('/')}/" if named else None


def announce(root: str) -> None:
    os.environ[_VARIABLE] = root


def interfaces() -> list[Interface]:
    """This computer's addresses, with the likeliest for a classroom first."""
    states, found = psutil.net_if_stats(), []
    for name, entries in psutil.net_if_addrs().items():
        state = states.get(name.partition(":")[0]) or states.get(name)  # eth0:1 is part of eth0
        for entry in entries:
            if entry.family != socket.AF_INET or not (state and state.isup):
                continue
            ip = IPv4Address(entry.address)
            tunnel = "pointopoint" in state.flags or entry.netmask == "255.255.255.255"
            in_room = not (tunnel or ip.is_link_local or _VIRTUAL.search(name))
            if not ip.is_loopback:
                found.append(Interface(name, ip, in_room))
    return sorted(
        found,
        key=lambda one: (not one.in_room, not one.ip.is_private, not _WIRELESS.match(one.name)),
    )
