"""The command's options and its choice of address. tests/deployment/ runs it for real."""

import os
import socket
from types import SimpleNamespace

import psutil
import pytest

from clusterlab.hosting import command, listening, room_address, web_server
from clusterlab.jobs import blas_threads

WIFI, CABLE = ("wlan0", "192.168.1.20"), ("eth0", "10.0.0.7")
VPN, DOCKER = ("utun3", "10.8.0.2"), ("docker0", "172.17.0.1")


@pytest.fixture
def run(monkeypatch, capsys):
    """The command on a computer with these interfaces, up to the point of serving."""

    def run_with(*arguments, interfaces=(), down=()):
        listed = {"lo": "127.0.0.1", **dict(interfaces)}
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET, address=ip, netmask="255.255.255.0")]
            for name, ip in listed.items()
        }
        states = {name: SimpleNamespace(isup=name not in down, flags="") for name in listed}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        command.main(list(arguments))
        return SimpleNamespace(output=capsys.readouterr().out, listens=bound[-1])

    def create_server(address):
        bound.append(address[0])
        return SimpleNamespace(getsockname=lambda: address)

    bound = []
    monkeypatch.setattr(socket, "create_server", create_server)
    monkeypatch.setattr(listening, "_is_held_nearby", lambda _: False)
    monkeypatch.setattr(web_server, "serve", lambda _listener, _base, ready: ready())
    monkeypatch.setattr(command.signal, "signal", lambda *_: None)
    monkeypatch.setattr(command.webbrowser, "open", lambda _: None)
    monkeypatch.setenv("CLUSTERLAB_ADDRESS", "")
    return run_with


def test_by_default_it_is_for_this_computer_only(run):
    started = run(interfaces=[WIFI])
    assert started.listens == "127.0.0.1"
    assert "http://localhost:8501/" in started.output
    assert room_address.current() is None


@pytest.mark.parametrize(
    ("interfaces", "down", "chosen"),
    [
        ([VPN, DOCKER, CABLE], [], CABLE),
        ([CABLE, WIFI], [], WIFI),
        ([CABLE, WIFI], ["wlan0"], CABLE),
        ([("eth1", "169.254.3.4"), CABLE], [], CABLE),
    ],
)
def test_a_classroom_gets_the_likeliest_address(run, interfaces, down, chosen):
    started = run("--classroom", interfaces=interfaces, down=down)
    assert started.listens == "0.0.0.0"
    assert room_address.current() == f"http://{chosen[1]}:8501/"
    assert f"Students join at {room_address.current()}" in started.output


def test_a_vpn_alone_is_offered_but_not_opened(run):
    started = run("--classroom", interfaces=[VPN])
    assert (started.listens, room_address.current()) == ("127.0.0.1", None)
    assert "No classroom network" in started.output
    assert "--classroom 10.8.0.2" in started.output


def test_the_teacher_can_name_the_address(run):
    run("--classroom", "room-4.local", "--port", "9000", "--base-path", "/lab/", interfaces=[WIFI])
    assert room_address.current() == "http://room-4.local:9000/lab/"


@pytest.mark.parametrize(
    "arguments", ["--port 0", "--port 70000", "--port x", "--classroom http://a", "--base-path a?b"]
)
def test_a_bad_option_is_quoted(arguments, capsys):
    with pytest.raises(SystemExit):
        command.main(arguments.split())
    assert f"not '{arguments.split()[1]}'" in capsys.readouterr().err


def test_a_port_in_use_is_named(monkeypatch):
    monkeypatch.setattr(command.signal, "signal", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Port {port} is in use"):
            command.main(["--port", str(port)])


@pytest.mark.parametrize("own", [{}, {"OMP_NUM_THREADS": "4"}])
def test_blas_gets_one_thread_unless_the_user_chose(monkeypatch, own):
    monkeypatch.setattr(os, "environ", dict(own))
    blas_threads.limit_blas()
    assert os.environ == (own or blas_threads.ONE_THREAD)
