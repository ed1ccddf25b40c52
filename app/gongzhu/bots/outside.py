"""A player that is another program, reached through the bot protocol."""

import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import TypeVar

from gongzhu.base.messages import Message
from gongzhu.bots import protocol
from gongzhu.bots.player import PlayerError
from gongzhu.rules import Card, NotationError, View

_LONGEST_LINE = 1 << 16
_Answer = TypeVar("_Answer")


class OutsidePlayer:
    """Runs the command until `close`. Its standard error is ours. Raises `PlayerError`."""

    def __init__(self, command: str, patience: float) -> None:
        self._command, self._patience = command, patience
        try:
            words = command if sys.platform == "win32" else shlex.split(command) or [""]
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            cause = Message(
                "it is not a level or a character, and does not run as a command: {cause}", cause=str(error)
            )
            raise PlayerError(command, cause) from error
        self._lines: queue.Queue[bytes] = queue.Queue(1)
        threading.Thread(target=self._listen, daemon=True).start()

    def play(self, view: View) -> Card:
        return self._ask(protocol.question("play", view), protocol.read_card)

    def expose(self, view: View) -> Collection[Card]:
        return self._ask(protocol.question("expose", view), protocol.read_exposure)

    def close(self) -> None:
        """Ask the program to end by closing its input, and then end whatever is left of it."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.5)
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(_LONGEST_LINE):
                self._lines.put(line)
        self._lines.put(b"")

    def _ask(self, question: str, read: Callable[[bytes], _Answer]) -> _Answer:
        # A program that never reads its input would block a write in the end, so the write has a thread too.
        threading.Thread(target=self._send, args=[question], daemon=True).start()
        try:
            line = self._lines.get(timeout=self._patience)
        except queue.Empty:
            cause = Message("no answer in {seconds} seconds", seconds=f"{self._patience:g}")
            raise PlayerError(self._command, cause) from None
        if not line:
            self.close()
            cause = Message("it ended without answering, with exit status {status}", status=self._process.returncode)
            raise PlayerError(self._command, cause)
        try:
            return read(line)
        except NotationError as error:
            said = repr(line.decode(errors="replace").strip()[:80])
            cause = Message("it answered {answer}: {cause}", answer=said, cause=error.message)
            raise PlayerError(self._command, cause) from error

    def _send(self, question: str) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # the program has ended, which the listener reports
            os.write(self._process.stdin.fileno(), question.encode() + b"\n")
