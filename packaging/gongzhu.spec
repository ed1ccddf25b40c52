"""PyInstaller's recipe, which build.py runs: one folder with the game and the studio, on one copy of Qt."""

import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.datastruct import Tree
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

HERE, WORK = Path(CONF["specpath"]), Path(CONF["workpath"])
sys.path.insert(0, str(HERE))

from icons import write_icon
from notices import gather

from gongzhu.protocol.nearby import SERVICE

IDENTIFIER = "org.gongzhu.game"
SKIN_TYPE = "org.gongzhu.skin"
OLDEST_MACOS = "14.0"  # as in the names of PySide6's wheels
# What PyInstaller adds for any Qt program, and this one never loads.
UNUSED = re.compile(
    r"Qt6?(Qml|Quick|Pdf|EglF|VirtualKeyboard)|opengl32sw"
    r"|plugins/(egldeviceintegrations|generic)/"
    r"|q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|direct2d|gtk3|pdf|tvirtualkeyboard)"
    r"|PySide6/(Qt/)?translations/(?!qtbase_zh_)"
)
# Parts of Windows itself. A copy that strays in from the build machine's path would hide the real one from Qt.
WINDOWS_LIBRARIES = re.compile(r"(icu\w*|ucrtbase|api-ms-win-.*|bcryptprimitives|mscms)\.dll", re.IGNORECASE)
# The libraries that a Linux desktop may lack, or have in another version. The rest must match its own drivers.
LINUX_LIBRARIES = [
    *(f"libxcb-{name}.so*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "shape", "util")),
    *(f"lib{name}.so*" for name in ("bz2", "crypto", "ffi", "lzma", "sqlite3", "ssl")),
]

analysis = Analysis(
    [str(HERE / "launch.py")],
    hiddenimports=[
        *collect_submodules("gongzhu.cli"),  # imported by name
        "playhouse.migrations",
        "miniaudio",
        "_cffi_backend",  # miniaudio's
    ],
    datas=[
        *collect_data_files("gongzhu"),
        *collect_data_files("gongzhu", include_py_files=True, includes=["**/migrations/*.py"]),  # found by glob
        *collect_data_files("gongzhu_studio"),
        *copy_metadata("gongzhu"),  # the version in About
    ],
    excludes=["gongzhu.bots.training", "readline", "setuptools", "tkinter"],
    noarchive=sys.platform == "linux",  # loose modules load sooner there; elsewhere each file would be scanned or signed
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(LINUX_LIBRARIES)
binaries, datas = (
    [(name, source, kind) for name, source, kind in files if not UNUSED.search(Path(name).as_posix())]
    for files in (analysis.binaries, analysis.datas)
)
binaries = [entry for entry in binaries if not WINDOWS_LIBRARIES.fullmatch(entry[0])]
datas = [entry for entry in datas if Path(entry[0]).name != "direct_url.json"]  # it names the checkout's path

licences = gather(
    WORK / "licences",
    modules=[re.split(r"[./\\]", name)[0] for name, _, _ in (*analysis.pure, *binaries, *datas)],
    libraries=[Path(source) for _, source, _ in binaries if re.match(r"(/usr)?/lib[^/]*/[^/]*linux", source)],
)
icon = write_icon(WORK / f"gongzhu.{dict(win32='ico', darwin='icns').get(sys.platform, 'png')}")
modules = PYZ(analysis.pure)


def program(name, description, *, console=False):
    options = {} if sys.platform == "linux" else {"icon": str(icon)}
    if sys.platform == "win32":
        from windows_details import version_details

        options["version"] = version_details(name, description, version("gongzhu"))
    return EXE(modules, analysis.scripts, name=name, console=console, exclude_binaries=True, upx=False, **options)


programs = [program("gongzhu", "Gong Zhu 拱豬"), program("gongzhu-studio", "Gong Zhu Studio")]
if sys.platform == "win32":  # a windowed program cannot print to a console
    programs.append(program("gongzhu-console", "Gong Zhu commands", console=True))
folder = COLLECT(*programs, binaries, datas, name="gongzhu", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        Tree(str(licences), prefix="licences"),
        name="Gong Zhu.app",
        icon=str(icon),
        bundle_identifier=IDENTIFIER,
        version=version("gongzhu"),
        info_plist={
            "CFBundleExecutable": "gongzhu",
            "CFBundleLocalizations": ["en", "zh_TW", "zh_CN"],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSLocalNetworkUsageDescription": "To find and play with friends on your network. 用來尋找同一網路上的朋友一起玩。",
            "NSBonjourServices": [SERVICE.removesuffix(".local.")],
            "NSHighResolutionCapable": True,
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Gong Zhu skin",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [SKIN_TYPE],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": SKIN_TYPE,
                    "UTTypeDescription": "Gong Zhu skin",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["gzskin"]},
                }
            ],
        },
    )
else:
    top = Path(folder.name)
    shutil.copytree(licences, top / "licences")
    if sys.platform == "linux":
        shutil.copytree(HERE / "linux", top / "desktop")
        shutil.copy(icon, top / "desktop")
        # The two programs differ only in name, and a tar file keeps one copy of a hard link.
        (top / "gongzhu-studio").unlink()
        (top / "gongzhu-studio").hardlink_to(top / "gongzhu")
        # Only Python's own: stripping can break a library that a wheel has patched.
        pythons = [*top.rglob("libpython3*.so*"), *top.rglob("lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-debug", *pythons], check=True)
