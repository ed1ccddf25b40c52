"""Layers saved as files for other programs to edit, and taken back whenever the file changes."""

import base64
import gzip
import math
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QFileSystemWatcher, QObject, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from gongzhu.base.files import read_bytes, write_whole
from gongzhu.base.messages import tr
from gongzhu.qt.headless import encoded
from gongzhu.qt.images import blank, painting
from gongzhu.qt.tasks import Task
from gongzhu.render.layers import Palette, paint_layer
from gongzhu.render.pictures import aspect, picture
from gongzhu.rules import Suit
from gongzhu.skins.exchange.photos import MOST_BYTES
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import Asset, MemoryAsset
from gongzhu.skins.parts.layers import Face, Layer, PatternLayer, PictureLayer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box
from gongzhu_studio.model.document import Document, SavedFile
from gongzhu_studio.model.dotted import written
from gongzhu_studio.model.framing import Framing, framed
from gongzhu_studio.model.picture_import import CARD_SIDE, name_of, take_content
from gongzhu_studio.model.portraits import selector

_PNG_ZOOM = 2
_SETTLE_MS = 300
_KEPT_ON_RELOAD = ("name", "on", "not_on", "opacity", "mirror", "fine", "hidden", "group", "locked")
_GUIDES = re.compile(rb'<g\b[^>]*\bid="gongzhu-guides".*?</g>', re.DOTALL)
_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    ' width="{0}" height="{1}" viewBox="0 0 {0} {1}">\n{2}\n</svg>\n'
)


def palette_for(deck: Deck, face: Face) -> Palette:
    suit = face.suit if face else Suit.SPADES
    return Palette(deck.ink(suit), deck.design.paper, deck.suits.shapes[suit])


def write(path: Path, deck: Deck, face: Face, layer: Layer | None) -> Path:
    """A picture or a pattern's tile is written by itself, any other layer in its place, and None as a blank card."""
    as_svg, palette = path.suffix.lower() == ".svg", palette_for(deck, face)
    if layer is None or isinstance(layer, PictureLayer | PatternLayer):
        asset = layer.picture if layer else _template(deck)
        write_whole(path, _picture_as_svg(asset) if as_svg else _picture_as_png(asset, palette.ink))
    else:
        write_whole(path, (_layer_as_svg if as_svg else _layer_as_png)(layer.but(mirror=False, opacity=1), palette))
    return path


def _template(deck: Deck) -> Asset:
    """An empty card, with guides for its edge and its boxes."""
    boxes, radius = deck.design.boxes, deck.design.corner_radius
    guides = [_rectangle(Box(x=1, y=1, width=CARD_WIDTH - 2, height=CARD_HEIGHT - 2), radius), _rectangle(boxes.pips)]
    for box in (boxes.rank, boxes.suit):
        opposite = box.but(x=CARD_WIDTH - box.x - box.width, y=CARD_HEIGHT - box.y - box.height)
        guides += map(_rectangle, (box, opposite) if boxes.second_index else (box,))
    group = f'<g id="gongzhu-guides" fill="none" stroke="#39a9e0" stroke-width="1.5">{"".join(guides)}</g>'
    return MemoryAsset("card.svg", _SVG.format(CARD_WIDTH, CARD_HEIGHT, group).encode())


@dataclass
class _Link:
    face: Face
    layer: Layer | None
    """As it last was. A template has none until the file changes."""
    file: SavedFile
    task: Task[Asset] | None = None
    versions: list[Layer] = field(default_factory=list)
    """What each reload replaced and made, which undo and redo bring back."""

    def follow(self, before: Sequence[Layer], after: Sequence[Layer]) -> None:
        """Layers have no ids, so a picture is known by its content wherever it goes, and any other by its place."""
        if (old := self.layer) is None or old not in before or old in after:
            return
        pictures = {_picture_of(each) for each in (old, *self.versions)} - {None}
        in_place = [after[before.index(old)]] if len(before) == len(after) else []

        def is_same(layer: Layer) -> bool:
            is_edited = layer in in_place and layer.type == old.type and _picture_of(old) is None
            return (is_edited or _picture_of(layer) in pictures or layer in self.versions) and layer not in before

        self.layer = next(filter(is_same, (*in_place, *after)), old)


def _picture_of(layer: Layer) -> Asset | None:
    return layer.picture if isinstance(layer, PictureLayer | PatternLayer) else None


class LinkedFiles(QObject):
    """Links last until another skin is opened."""

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._design = document.resolved.design
        self._links: dict[Path, _Link] = {}
        self._watcher = QFileSystemWatcher(self)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._check_files)
        # Many programs save by replacing the file, which only its folder shows.
        self._watcher.fileChanged.connect(lambda _: self._settle.start())
        self._watcher.directoryChanged.connect(lambda _: self._settle.start())
        document.changed.connect(self._follow_edits)
        document.replaced.connect(self._forget)

    def watch(self, path: Path, face: Face, layer: Layer | None) -> None:
        self._links[path] = _Link(face, layer, SavedFile.at(path))
        self._watcher.addPaths([str(path), str(path.parent)])
        self._document.noted.emit(tr("Edit {file} in any program. Each save shows here.", file=path.name))

    def _forget(self) -> None:
        """Windows will not delete or rename a folder that is watched."""
        self._links.clear()
        for path in (*self._watcher.files(), *self._watcher.directories()):
            self._watcher.removePath(path)

    def _follow_edits(self) -> None:
        before, self._design = self._design.layers, self._document.resolved.design
        for link in self._links.values():
            link.follow(before, self._design.layers)

    def _check_files(self) -> None:
        for path, link in self._links.items():
            if link.file.has_changed:
                link.file = SavedFile.at(path)
                self._watcher.addPath(str(path))
                if link.task is not None:
                    link.task.cancel()
                link.task = Task(self, partial(_read, path), partial(self._reload, path), self._document.report)

    def _reload(self, path: Path, asset: Asset) -> None:
        if (link := self._links.get(path)) is None:
            return
        design, old = self._design, link.layer
        if isinstance(old, PictureLayer) and not math.isclose(aspect(asset), aspect(old.picture), rel_tol=0.01):
            link.layer = framed(old.but(picture=asset), Framing())
        elif isinstance(old, PictureLayer | PatternLayer):
            link.layer = old.but(picture=asset)
        elif old is None:
            link.layer = PictureLayer(name=name_of(path), on=(selector(link.face),), picture=asset)
        else:
            kept = {name: getattr(old, name) for name in _KEPT_ON_RELOAD}
            link.layer = PictureLayer(picture=asset, **kept)
        link.versions += filter(None, (old, link.layer))
        with self._document.attempt():
            if old in design.layers:
                design = written(design, f"layers.{design.layers.index(old)}", link.layer)
            else:
                design = design.but(layers=(*design.layers, link.layer))
            self._document.edit(design, tr("Reload a file"))
            self._document.noted.emit(tr("Reloaded {file}", file=path.name))


def _read(path: Path, stop: threading.Event) -> Asset:
    content = read_bytes(path, MOST_BYTES)
    return take_content(_GUIDES.sub(b"", content, count=1), path, CARD_SIDE, stop, crop=False)


def _rectangle(box: Box, radius: float = 0) -> str:
    return f'<rect x="{box.x:g}" y="{box.y:g}" width="{box.width:g}" height="{box.height:g}" rx="{radius:g}"/>'


def _picture_as_svg(asset: Asset) -> bytes:
    if asset.is_vector:
        return gzip.decompress(asset.read()) if asset.name.endswith("z") else asset.read()
    width, kind = round(CARD_HEIGHT * aspect(asset)), asset.name.rpartition(".")[2].replace("jpg", "jpeg")
    link = f"data:image/{kind};base64,{base64.b64encode(asset.read()).decode()}"
    image = f'<image width="{width}" height="{CARD_HEIGHT}" xlink:href="{link}"/>'
    return _SVG.format(width, CARD_HEIGHT, image).encode()


def _picture_as_png(asset: Asset, ink: str) -> bytes:
    if not asset.is_vector:  # with every pixel, because the file comes back in the picture's place
        return encoded(QImage.fromData(asset.read()))
    height = _PNG_ZOOM * CARD_HEIGHT / max(1, aspect(asset))
    return encoded(picture(asset, round(height * aspect(asset)), round(height), ink))


def _layer_as_png(layer: Layer, palette: Palette) -> bytes:
    image = blank(_PNG_ZOOM * CARD_WIDTH, _PNG_ZOOM * CARD_HEIGHT)
    with painting(image) as painter:
        painter.scale(_PNG_ZOOM, _PNG_ZOOM)
        paint_layer(painter, layer, palette)
    return encoded(image)


def _layer_as_svg(layer: Layer, palette: Palette) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(QSize(CARD_WIDTH, CARD_HEIGHT))
    generator.setViewBox(QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT))
    with QPainter(generator) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        paint_layer(painter, layer, palette)
    return bytes(buffer.data().data())
