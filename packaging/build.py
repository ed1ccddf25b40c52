"""Makes the build for this system: `python packaging/build.py`. It needs only Python and uv.

The game is installed as a wheel into an environment of its own, so the build holds what a wheel holds, and no tool
of development can stray into it.
"""

import argparse
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
LARGEST_ARCHIVE = 120_000_000
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def main() -> None:
    parser = argparse.ArgumentParser(description="Freeze the game and the studio into one build.")
    parser.add_argument("--work", type=Path, default=ROOT / "build", metavar="DIR", help="for temporary files")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="for the build")
    parser.add_argument("--no-installer", action="store_true", help="on Windows, make only the zip")
    arguments = parser.parse_args()
    work, out = arguments.work.resolve(), arguments.out.resolve()
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    name = f"gongzhu-{version}-{SYSTEM}-{platform.machine().lower()}"

    python = install(work / "environment")
    run(python, "-m", "PyInstaller", "--noconfirm", "--workpath", work, "--distpath", out, HERE / "gongzhu.spec")
    build = out / ("Gong Zhu.app" if SYSTEM == "macos" else "gongzhu")
    run(python, HERE / "check.py", build)
    archive = pack(build, name)
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")
    if archive.stat().st_size > LARGEST_ARCHIVE:
        sys.exit(f"{archive.name} is larger than {LARGEST_ARCHIVE / 1e6:g} MB")
    if SYSTEM == "windows" and not arguments.no_installer:
        run(python, HERE / "installer.py", build)


def install(environment: Path) -> Path:
    """Returns the environment's Python."""
    if shutil.which("uv") is None:
        sys.exit("The build needs uv: pip install uv")
    python = environment / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")
    pins = ["--constraints", "constraints.txt"] if (ROOT / "constraints.txt").exists() else []
    run("uv", "venv", "--clear", "--python", sys.executable, environment)
    options = ["--refresh-package", "gongzhu", "--no-compile-bytecode"]  # PyInstaller compiles what it needs
    run("uv", "pip", "install", "--python", python, *pins, *options, "--group", "build", ".")
    return python


def pack(build: Path, name: str) -> Path:
    """Outside Windows a build has symbolic links, which Python's zip files would lose."""
    if SYSTEM == "macos":
        archive = build.with_name(f"{name}.zip")
        run("ditto", "-c", "-k", "--keepParent", build, archive)
        return archive
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(build.with_name(name)), kind, build.parent, build.name))


def run(*words: str | Path) -> None:
    if subprocess.run(words, cwd=ROOT).returncode:
        sys.exit(f"This step failed: {' '.join(map(str, words))}")


if __name__ == "__main__":
    main()
