import errno
import io
import os
import sys
import threading

import pytest

from gongzhu.base.console import is_closed_pipe, is_windowed, prepare_streams, wait_for_end_of_input


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    monkeypatch.setenv("GONGZHU_WINDOWED", "")
    monkeypatch.setenv("PYTHONIOENCODING", "")
    monkeypatch.setattr(sys, "stderr", io.StringIO())


def test_missing_streams_are_stood_in_for(monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    prepare_streams()
    with sys.stdin, sys.stdout, sys.stderr:
        assert sys.stdin.buffer.read() == b""
        assert sys.stdout.write("♠") == sys.stderr.write("♠") == 1
    assert is_windowed()


@pytest.mark.parametrize(("chosen", "printed"), [("", "♠豬".encode()), ("cp1252", rb"\u2660\u8c6c")])
def test_a_pipe_gets_utf8_unless_an_encoding_was_asked_for(monkeypatch, chosen, printed):
    monkeypatch.setenv("PYTHONIOENCODING", chosen)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    prepare_streams()
    print("♠豬", end="", flush=True)
    assert sys.stdout.buffer.getvalue() == printed
    assert not is_windowed()


@pytest.mark.parametrize(("platform", "is_closed"), [("win32", True), ("linux", False)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, platform, is_closed):
    monkeypatch.setattr(sys, "platform", platform)
    assert is_closed_pipe(OSError(errno.EINVAL, "")) == is_closed


def test_input_is_waited_for_until_its_pipe_closes(monkeypatch):
    reading, writing = os.pipe()
    with os.fdopen(reading) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        waiter = threading.Thread(target=wait_for_end_of_input, daemon=True)
        waiter.start()
        os.write(writing, b"a line is not the end\n")
        waiter.join(0.2)
        was_waiting = waiter.is_alive()
        os.close(writing)
        waiter.join(30)
    assert was_waiting
    assert not waiter.is_alive()
