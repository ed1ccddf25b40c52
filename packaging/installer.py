"""Makes the installer of a Windows build: `python packaging/installer.py BUILD`. It needs NSIS, on any system."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from icons import write_banner, write_icon

HERE = Path(__file__).resolve().parent


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the installer of a Windows build, and put it beside the build.")
    parser.add_argument("build", type=Path, metavar="BUILD", help="the folder with gongzhu.exe")
    parser.add_argument("--quick", action="store_true", help="compress less, for a trial")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    compiler = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    if compiler is None:
        sys.exit("The installer needs NSIS 3, whose makensis is not on the path")
    record = next(build.glob("_internal/gongzhu-*.dist-info"), None)
    if record is None or not (build / "gongzhu.exe").is_file():
        sys.exit(f"{build} is not a build for Windows")
    version = record.stem.removeprefix("gongzhu-")
    installer = build.with_name(f"gongzhu-{version}-windows-amd64-setup.exe")
    with tempfile.TemporaryDirectory() as scratch:
        names = {
            "VERSION": version,
            "BUILD": build,
            "OUT": installer,
            "ICON": write_icon(Path(scratch, "gongzhu.ico")),
            "BANNER": write_banner(Path(scratch, "banner.bmp")),
            "COMPRESSOR": "zlib" if arguments.quick else "lzma",
        }
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in names.items())]
        if subprocess.run([compiler, *options, HERE / "windows" / "installer.nsi"]).returncode:
            sys.exit("NSIS could not make the installer")
    print(f"{installer}: {installer.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
