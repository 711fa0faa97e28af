"""Each way of not reaching a board has its own next step."""

import errno
import os
import socket
import threading
from contextlib import contextmanager

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from beatkeeper_tools.box import pico, ports

PICO, BARE_PICO, OTHER = (0x2E8A, 0x0005), (0x2E8A, 0x000A), (0x0403, 0x6001)


@pytest.fixture
def plug_in(monkeypatch):
    def plug(*kinds):
        found = [ListPortInfo(f"usb{n}", skip_link_detection=True) for n in range(len(kinds))]
        for port, kind in zip(found, kinds, strict=True):
            (port.vid, port.pid), port.serial_number = kind, f"serial-{port.device}"
        monkeypatch.setattr(ports.list_ports, "comports", lambda: found)
        monkeypatch.setattr(ports, "_boot_drive_shows", lambda: False)

    return plug


@contextmanager
def silent_server(hang_up):
    def serve():
        with server.accept()[0] as client:
            while client.recv(100) and not hang_up:
                pass

    with socket.create_server(("127.0.0.1", 0)) as server:
        thread = threading.Thread(target=serve)
        thread.start()
        yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        thread.join()


@pytest.mark.parametrize("name", ["flash", "doctor"])
@pytest.mark.parametrize(
    ("kinds", "words"),
    [
        ([OTHER], "no Pico found"),
        ([PICO, PICO], "usb0, usb1. Choose one with --port"),
        ([BARE_PICO], "without MicroPython. Hold BOOTSEL"),
    ],
)
def test_finding_the_board(refusal, plug_in, name, kinds, words):
    plug_in(*kinds)
    assert words in refusal(name)


@pytest.mark.parametrize("port", [(), ("--port", "usb0")])
def test_a_pico_waiting_in_bootsel_mode_is_sent_to_the_one_file(
    refusal, plug_in, monkeypatch, port
):
    plug_in(OTHER)
    monkeypatch.setattr(ports, "_boot_drive_shows", lambda: True)
    message = refusal("flash", *port)
    for words in ("beatkeeper uf2 --board", "replaces every file", "without holding BOOTSEL"):
        assert words in message


def test_mpremotes_ways_of_naming_a_port(plug_in):
    plug_in(OTHER, PICO)
    names = (None, "auto", "id:serial-usb0", "port:x", "c3", "socket://127.0.0.1:1")
    assert [ports.resolve(name) for name in names] == [
        "usb1",
        "usb1",
        "usb0",
        "x",
        "COM3",
        names[-1],
    ]


def test_a_port_that_is_not_there(refusal, tmp_path):
    assert "no board at" in refusal("doctor", "--port", tmp_path / "tty")
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        port = f"socket://127.0.0.1:{reserved.getsockname()[1]}"
        assert "nothing answers" in refusal("doctor", "--port", port)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_busy_port(refusal):
    ends = os.openpty()
    with serial.Serial(os.ttyname(ends[1]), exclusive=True) as holder:
        assert "is busy. Close Thonny" in refusal("doctor", "--port", holder.port)
    for end in ends:
        os.close(end)


def test_no_permission(refusal, monkeypatch):
    def denied(*_, **__):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "serial_for_url", denied)
    assert "dialout" in refusal("doctor", "--port", "usb0")


@pytest.mark.parametrize(
    ("hang_up", "words"), [(False, "MicroPython does not answer"), (True, "lost contact")]
)
def test_something_that_is_not_micropython(refusal, monkeypatch, hang_up, words):
    monkeypatch.setattr(pico, "_ANSWER_SECONDS", 0.1)
    with silent_server(hang_up) as port:
        assert words in refusal("doctor", "--port", port)
