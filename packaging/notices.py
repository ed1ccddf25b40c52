"""Gathers the licence of everything that the build holds."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

_HERE = Path(__file__).parent
_LICENCE_FILE = re.compile(
    r"\.dist-info/(.*(licen[cs]e|copying|notice).*|sboms/(?!.*tools).*(cdx|cyclonedx)\.json)", re.I
)
# Their wheels carry no licence text, so `licences/` does.
_QT = {"pyside6_essentials", "shiboken6"}
_PREFACE = """\
Gong Zhu is free software under the MIT licence. This build also holds the software listed below,
and each one's licence is in the folder of its name.

Qt, PySide6 and Shiboken6 are used unchanged under the GNU Lesser General Public License, version 3:
see the folder Qt. They are separate libraries in this build, which you may replace with your own.
Their source code is at https://download.qt.io/official_releases/ and the notices of the code
that Qt itself includes are at https://doc.qt.io/qt-6/licenses-used-in-qt.html

libheif and libde265, which read HEIC photos, are used unchanged under the same licence, as separate
libraries too. The folder pi_heif says where their source code is.

zeroconf, which finds games on the local network, is used unchanged under version 2.1 or later of that
licence. Its source code is at https://github.com/python-zeroconf/python-zeroconf

deflate holds libdeflate, copyright Eric Biggers and its other authors, under the same MIT terms as in
the folder deflate. Its source code is at https://github.com/ebiggers/libdeflate

"""


def gather(folder: Path, modules: Iterable[str], libraries: Iterable[Path]) -> Path:
    """Fill `folder` for the build's Python modules and the system's libraries. A licence not found stops the build."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_HERE / "licences", folder / "Qt")
    _copy(_python_licence(), folder / "Python" / "LICENSE.txt")
    _copy(_HERE.parent / "resources" / "fonts" / "LICENSE.txt", folder / "Liberation Sans" / "LICENSE.txt")
    lines = [f"Python {sys.version.split()[0]}", "Liberation Sans"]

    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for name in sorted(names | {"pyinstaller"}, key=str.lower):
        package = metadata.distribution(name)
        found = [(file, match[1]) for file in package.files or () if (match := _LICENCE_FILE.search(file.as_posix()))]
        if all(place.startswith("sboms/") for _, place in found) and name.lower().replace("-", "_") not in _QT:
            sys.exit(f"{name} has no licence file")
        for file, place in found:
            _copy(Path(file.locate()), folder / name / place.removeprefix("licenses/"))
        lines.append(f"{name} {package.version}")

    for name in sorted({_debian_package(library) for library in libraries}):
        _copy(Path("/usr/share/doc", name, "copyright"), folder / name / "copyright")
        lines.append(name)
    (folder / "README.txt").write_text(_PREFACE + "\n".join(lines) + "\n", "utf-8")
    return folder


def _python_licence() -> Path:
    """On Windows it also covers the libraries that come with Python."""
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), *Path(sys.base_prefix).glob("LICENSE*.txt"))
    return next((place for place in places if place.exists()), None) or sys.exit(f"{places[0]} is missing")


def _debian_package(library: Path) -> str:
    if shutil.which("dpkg") is None:
        sys.exit(f"The licence of {library} is found with dpkg, so build on Debian or Ubuntu")
    answer = subprocess.run(["dpkg", "--search", f"*/{library.resolve().name}"], capture_output=True, text=True)
    return answer.stdout.partition(":")[0] or sys.exit(f"No package owns {library}, so its licence is unknown")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
