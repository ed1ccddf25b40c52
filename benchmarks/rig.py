"""What the benchmarks of the real window share. Import it before Qt."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

_home = tempfile.TemporaryDirectory()
os.environ["GONGZHU_HOME"] = _home.name
_screens = Path(_home.name, "screens.json")
_screens.write_text(json.dumps({"screens": [{"name": "1080p", "width": 1920, "height": 1080}]}))
os.environ.setdefault("QT_QPA_PLATFORM", f"offscreen:configfile={_screens}")

from PySide6.QtCore import QEventLoop, Qt, QTimer, qInstallMessageHandler  # noqa: E402

qInstallMessageHandler(lambda *_: None)

_BYSTANDER = """
import os, select, sys, time
os.sched_setaffinity(0, {int(sys.argv[1])})
longest, last = 0, time.perf_counter()
while not select.select([sys.stdin], [], [], 0.01)[0]:
    now = time.perf_counter()
    longest, last = max(longest, now - last - 0.01), now
print(longest)
"""


def run_until(condition):
    """Run the event loop until the condition holds. Gives the milliseconds taken, and the longest that it was held."""
    loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    start = last = time.perf_counter()
    longest = 0

    def tick():
        nonlocal last, longest
        now = time.perf_counter()
        last, longest = now, max(longest, now - last)
        if condition():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    return 1000 * (last - start), 1000 * longest


def timed(act, condition):
    """As `run_until`, with `act` done first and counted in both figures."""
    done = []
    QTimer.singleShot(0, lambda: done.append(act()))
    return run_until(lambda: done and condition())


@contextmanager
def bystanders():
    """A sleeping process on each core tells how long the machine itself stalled, as a virtual one does."""
    command = [sys.executable, "-c", _BYSTANDER]
    sleepers = [
        subprocess.Popen([*command, str(core)], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        for core in os.sched_getaffinity(0)
    ]
    yield
    longest = max(float(sleeper.communicate()[0]) for sleeper in sleepers)
    print(f"the machine held up a process that only sleeps for at most {1000 * longest:.0f} ms")


def resident_mib(pid="self"):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
