"""Uses a build as a person would, with no Python on the path: `python packaging/check.py BUILD`.

Each step leans on something that freezing can lose.
"""

import json
import os
import ssl
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

_PATIENCE_SECONDS = 300
_WINDOW_SECONDS = 10
_KEPT = {"DISPLAY", "XAUTHORITY", "HOME", "SYSTEMROOT", "TEMP", "TMP", "TMPDIR", "USERPROFILE"}


class Build:
    def __init__(self, folder: Path, home: Path) -> None:
        self.folder, self.home = folder, home
        self._programs = folder / "Contents" / "MacOS" if sys.platform == "darwin" else folder
        self._environment = {name: value for name, value in os.environ.items() if name.upper() in _KEPT}
        self._environment |= {"PATH": str(home / "nothing"), "GONGZHU_HOME": str(home), "LANG": "C.UTF-8"}

    def start(self, program: str, *words: str | Path, **environment: str) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [self._programs / (f"{program}.exe" if sys.platform == "win32" else program), *words],
            env=self._environment | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def run(self, *words: str | Path, given: str = "") -> str:
        with self.start("gongzhu-console" if sys.platform == "win32" else "gongzhu", *words) as process:
            try:
                printed, _ = process.communicate(given, _PATIENCE_SECONDS)
            finally:
                process.kill()
        require(process.returncode == 0, f"gongzhu {words[0]} ended with {process.returncode}")
        return printed


def require(condition: object, fault: str) -> None:
    if not condition:
        sys.exit(f"The build is faulty: {fault}")


def holds_translations_and_no_art_tools(build: Build) -> None:
    names = {path.name for path in build.folder.rglob("*")}
    wanted = {f"{owner}_{language}.qm" for owner in ("gongzhu", "qtbase") for language in ("zh_TW", "zh_CN")}
    require(wanted <= names, f"it lacks {wanted - names}")
    require(any(name.startswith("_cffi_backend") for name in names), "it could play no sound")
    require("build_art.py" not in names, "it holds the art's sources")


def has_icons_details_and_one_console(build: Build) -> None:
    import pefile

    for program, subsystem in ("gongzhu", "GUI"), ("gongzhu-studio", "GUI"), ("gongzhu-console", "CUI"):
        with pefile.PE(build.folder / f"{program}.exe") as file:
            held = {pefile.RESOURCE_TYPE[entry.id] for entry in file.DIRECTORY_ENTRY_RESOURCE.entries}
            require({"RT_ICON", "RT_VERSION"} <= held, f"{program} has no icon or no version")
            kind = pefile.SUBSYSTEM_TYPE[file.OPTIONAL_HEADER.Subsystem]
            require(kind.endswith(subsystem), f"{program} is of the kind {kind}")


def plays_and_keeps_a_deal(build: Build) -> None:
    build.run("profile", "create", "拱豬")
    record = build.run("demo", "--speed", "instant", "--profile", "拱豬")
    require(len(json.loads(build.run("score", "-", given=record))["scores"]) == 4, "the deal has no score")
    require("拱豬" in build.run("profile", "list"), "it does not print Chinese to a pipe")
    profiles = json.loads(build.run("profile", "list", "--json"))
    require(any((each["name"], each["deals"]) == ("拱豬", 1) for each in profiles), "the deal was not kept")


def runs_bots_in_child_processes(build: Build) -> None:
    result = json.loads(build.run("arena", "hard", "easy", "--deals", "2", "--jobs", "2", "--json"))
    require(result["deals"] == 2, "the arena did not finish")


def exports_and_imports_a_skin(build: Build) -> None:
    skin = build.home / "shared.gzskin"
    build.run("skin", "export", "--design", "classic", "--resolution", "low", "--out", skin)
    require(json.loads(build.run("skin", "import", skin, "--json"))["id"], "the skin was not installed")


def imports_heic_photos_and_svg_text(build: Build) -> None:
    (deck := build.home / "deck").mkdir()
    (deck / "back.heic").write_bytes((Path(__file__).parents[1] / "tests/fixtures/sideways.heic").read_bytes())
    for card in (suit + rank for suit in "SHDC" for rank in "23456789TJQKA"):
        drawing = f'<svg viewBox="0 0 50 70"><text y="40" font-family="No Such Font">{card}</text></svg>'
        (deck / f"{card}.svg").write_text(drawing, "utf-8")
    require(json.loads(build.run("skin", "import", deck, "--json"))["id"], "the deck was not installed")


def serves_a_leaderboard(build: Build) -> None:
    with build.start("gongzhu", "serve", "--port", "0", "--quiet", "--attached") as server:
        assert server.stdout
        words = server.stdout.readline().split()
        require(words, "the server did not start")
        browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        wanted = {"/": "<html", "/r/page/cards.webp": "WEBP", "/r/page/wording?languages=zh-TW": "入座"}
        for path, content in wanted.items():
            with browser.open(words[-1].rstrip("/") + path, timeout=60) as page:
                require(content.encode() in page.read(), f"the server lacks {path}")


def hosts_over_tls(build: Build) -> None:
    backend = {"win32": "qschannelbackend", "darwin": "qsecuretransportbackend"}.get(sys.platform, "qopensslbackend")
    require(any(build.folder.rglob(f"*{backend}*")), f"Qt lacks {backend}, so the game could join no host")
    require(any(build.folder.rglob("zeroconf/_services/browser*")), "it could find no host")
    with build.start("gongzhu", "serve", "--port", "0", "--for-game", "--attached") as server:
        assert server.stdout
        line = server.stdout.readline()
        require(line, "the host did not start")
        certificate = ssl.get_server_certificate(("127.0.0.1", json.loads(line)["port"]), timeout=60)
        require(certificate in (build.home / "hosting/certificate.pem").read_text(), "the host has another certificate")


def opens_both_windows(build: Build) -> None:
    screen = {"QT_QPA_PLATFORM": "offscreen"} if sys.platform == "linux" and "DISPLAY" not in os.environ else {}
    for program in ("gongzhu", "gongzhu-studio"):
        with build.start(program, **screen) as process:
            try:
                require(False, f"{program} ended with {process.wait(_WINDOW_SECONDS)}")
            except subprocess.TimeoutExpired:
                process.kill()
    log = build.home / "gongzhu.log"
    require(not log.exists(), log.read_text("utf-8") if log.exists() else "")


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        build = Build(Path(sys.argv[1]).resolve(), Path(home))
        for step in (
            holds_translations_and_no_art_tools,
            *([has_icons_details_and_one_console] if sys.platform == "win32" else []),
            plays_and_keeps_a_deal,
            runs_bots_in_child_processes,
            exports_and_imports_a_skin,
            imports_heic_photos_and_svg_text,
            serves_a_leaderboard,
            hosts_over_tls,
            opens_both_windows,
        ):
            step(build)
            print("The build", step.__name__.replace("_", " "), flush=True)


if __name__ == "__main__":
    main()
