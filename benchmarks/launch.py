"""Launch time, memory and idle CPU beside KPat, under one Xvfb: `python -m benchmarks.launch [GONGZHU]`.

It needs Debian's `kpat`, `dbus-x11`, `xvfb`, `openbox` and `xdotool`. Both programs are watched from outside. A launch
lasts until the table is drawn and its cards are seen to move, which only a running event loop can make them do.
"""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

WIDTH, HEIGHT = 1920, 1080
WARM_RUNS, FIRST_RUNS, SECONDS_AT_REST, SECONDS_TO_SETTLE = 21, 3, 3, 8
GONGZHU = Path(sys.argv[1]) if sys.argv[1:] else Path(sys.executable).with_name("gongzhu")
PROGRAMS = {
    "KPat": ["/usr/games/kpat", "--gametype", "klondike"],
    "Gong Zhu": [GONGZHU],
    "Bare window": [sys.executable, Path(__file__).with_name("bare_window.py")],
}
MAXIMISE_ALL = """<openbox_config xmlns="http://openbox.org/3.4/rc"><applications><application class="*">
<maximized>yes</maximized><decor>no</decor></application></applications></openbox_config>"""


@contextmanager
def running(words, **options):
    with subprocess.Popen(words, stderr=subprocess.DEVNULL, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(folder):
    """Gives the screen's pixels, and sets the variables that lead programs to it."""
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-noreset"]
    bus = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    (settings := folder / "openbox.xml").write_text(MAXIMISE_ALL)
    with running(xvfb, stdout=subprocess.PIPE) as server, running(bus, stdout=subprocess.PIPE) as daemon:
        os.environ.update(
            DISPLAY=":" + server.stdout.readline().strip(),
            DBUS_SESSION_BUS_ADDRESS=daemon.stdout.readline().strip(),
            QT_QPA_PLATFORM="xcb",
        )
        with running(["openbox", "--config-file", settings]), (folder / "Xvfb_screen0").open("rb") as file:
            time.sleep(1)
            memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
            yield np.frombuffer(memory, np.uint32)[-WIDTH * HEIGHT :].reshape(HEIGHT, WIDTH)


def is_drawn(screen):
    sample = screen[300:800:20, 300:1600:20]
    return (sample[:, 1:] != sample[:, :-1]).mean() > 0.3


def wait_for_dealing(screen, process):
    """One change of the picture could be a late layout, so it must change twice."""
    frames, deadline = set(), time.perf_counter() + 30
    while len(frames) < 3:
        if process.poll() is not None or time.perf_counter() > deadline:
            sys.exit(f"{process.args[0]} never dealt")
        if is_drawn(screen):
            frames.add(screen[60::12, ::12].tobytes())
        time.sleep(0.004)


@contextmanager
def launched(name, home, screen):
    while is_drawn(screen):
        time.sleep(0.05)
    home.mkdir(exist_ok=True)
    variables = {key: value for key, value in os.environ.items() if not key.startswith(("XDG_", "GONGZHU_"))}
    start = time.perf_counter()
    with running(PROGRAMS[name], env={**variables, "HOME": str(home)}, stdout=subprocess.DEVNULL) as process:
        wait_for_dealing(screen, process)
        yield process, time.perf_counter() - start


def cpu_ms(process, seconds):
    def total():
        return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{process.pid}/task").glob("*/schedstat"))

    before = total()
    time.sleep(seconds)
    return max(0, total() - before) / 1e6


def at_rest(name, home, screen):
    """This also warms the caches. Gong Zhu is in mid-deal: Escape answers its welcome, and one card is played."""
    with launched(name, home, screen) as (process, _):
        time.sleep(SECONDS_TO_SETTLE / 2)
        if name == "Gong Zhu":
            subprocess.run(["xdotool", "key", "Escape", "Return", "Return"], check=True)
        time.sleep(SECONDS_TO_SETTLE)
        resident = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20
        resting = cpu_ms(process, SECONDS_AT_REST)
        subprocess.run(["xdotool", "getactivewindow", "windowminimize"], check=True)
        time.sleep(1.5)
        return {
            "memory, MiB": resident,
            "CPU at rest, ms": resting,
            "CPU minimised, ms": cpu_ms(process, SECONDS_AT_REST),
        }


def main():
    with tempfile.TemporaryDirectory() as scratch, desktop(folder := Path(scratch)) as screen:
        figures = {name: at_rest(name, folder / name, screen) for name in PROGRAMS}
        for title, runs, fresh in (("warm", WARM_RUNS, False), ("first", FIRST_RUNS, True)):
            times = {name: [] for name in PROGRAMS}
            for run in range(runs):
                for name in PROGRAMS:
                    with launched(name, folder / f"{name}{run if fresh else ''}", screen) as (_, taken):
                        times[name].append(taken)
            for name in PROGRAMS:
                figures[name][f"{title} launch, s"] = statistics.median(times[name])
    print(f"{'':20}{'KPat':>10}{'Gong Zhu':>10}{'ratio':>8}{'Bare window':>14}{'ratio':>8}")
    for title, theirs in figures["KPat"].items():
        ours, bare = figures["Gong Zhu"][title], figures["Bare window"][title]
        ratios = ["" if title.startswith("CPU") else f"{each / theirs:.2f}" for each in (ours, bare)]
        print(f"{title:20}{theirs:10.2f}{ours:10.2f}{ratios[0]:>8}{bare:14.2f}{ratios[1]:>8}")


if __name__ == "__main__":
    main()
