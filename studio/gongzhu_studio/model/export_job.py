"""What an export is to hold, and what the author chose the last time."""

import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from gongzhu.base import paths
from gongzhu.base.files import FileError, file_errors, read_bytes, write_whole
from gongzhu.base.messages import tr
from gongzhu.base.progress import Progress, no_progress
from gongzhu.render.exporting import export
from gongzhu.render.printing import export_for_print
from gongzhu.skins.exchange.bundles import SUFFIX, Resolution
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.mix import Skin
from gongzhu_studio.model.printing import PAPERS, write_pdf

BUNDLE_FORMS = ("high", "low")


@dataclass(frozen=True)
class ExportJob:
    """It runs on any thread, and outlives the dialog that it was chosen in."""

    resolved: ResolvedSkin
    catalogue: Catalogue
    form: str
    """`high`, `low`, `print` or `pdf`."""
    paper: str
    others: tuple[Skin, ...] = ()
    pack_name: str = ""

    @property
    def file_name(self) -> str:
        """Never the name that Save suggests."""
        name = self.pack_name or self.resolved.skin.name
        return {
            "high": tr("{name} (to share)", name=name) + SUFFIX,
            "low": tr("{name} (small)", name=name) + SUFFIX,
            "print": tr("{name} (to print)", name=name) + ".zip",
            "pdf": name + ".pdf",
        }[self.form]

    def write(self, path: Path, stop: threading.Event, progress: Progress) -> Path:
        """Raises `UserError`."""
        if self.form == "pdf":
            write_pdf(self.resolved, path, PAPERS[self.paper], stop, progress)
        elif self.form == "print":
            export_for_print(self.resolved.deck, path, stop, progress)
        else:
            skins = [self.resolved, *(ResolvedSkin.of(skin, self.catalogue) for skin in self.others)]
            resolution: Resolution = "low" if self.form == "low" else "high"
            export(skins, path, resolution, self.catalogue, stop, progress, pack_name=self.pack_name)
        return path

    def size(self, stop: threading.Event) -> int:
        """In bytes, found by writing it where nobody looks. Raises `UserError`."""
        with file_errors(self.resolved.skin.name), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            return self.write(Path(folder, "export"), stop, no_progress).stat().st_size


class LastExport(msgspec.Struct):
    author: str = ""
    folder: str = ""

    @staticmethod
    def read() -> "LastExport":
        with suppress(FileError, ValueError, msgspec.DecodeError):
            return msgspec.json.decode(read_bytes(_memory_file()), type=LastExport)
        return LastExport()

    def keep(self) -> None:
        with suppress(FileError, ValueError):  # a folder's name may hold bytes that are not text
            write_whole(_memory_file(), msgspec.json.encode(self))


def _memory_file() -> Path:
    return paths.home() / "studio" / "export.json"
