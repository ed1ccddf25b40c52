"""The table's background, from a colour, a gradient or a picture."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint

from gongzhu.base.messages import tr
from gongzhu.skins.exchange.own_pictures import BACKGROUND_SIDE, fitted, own_background
from gongzhu.skins.exchange.photos import photo_asset
from gongzhu.skins.parts.paint import Gradient, Paint
from gongzhu.skins.parts.scenery import GREATEST_ZOOM, Backdrop, Background
from gongzhu.widgets.controls import STRETCH, column, label, row
from gongzhu.widgets.own_pictures import PictureSource, load, pick_picture
from gongzhu.widgets.questions import wait_for
from gongzhu.widgets.skin_preview import Preview
from gongzhu_studio import widgets
from gongzhu_studio.fields.colours import PaintEditor
from gongzhu_studio.fields.editors import ChoiceEditor, percent
from gongzhu_studio.fields.form import Form
from gongzhu_studio.model.document import Document

_OWN_ID = "own-background"
_COLOUR = "#1f4f6e"


class BackgroundPage(widgets.StudioPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Drop or paste a picture here. The ready-made backgrounds are under Mix."))
        self.preview = Preview()
        self.form = form = Form(document)
        form.bind(tr("Paint"), PaintEditor(on_card=False), "layers.0.paint", _shows_paint)
        form.add(
            tr("Picture"),
            ChoiceEditor({"fill": tr("Fill the window"), "fit": tr("Fit in the window"), "tile": tr("Tile")}),
            lambda ground: ground.layers[0].fit,
            fitted,
            _shows_picture,
        )
        form.bind(tr("Size"), percent(5, 200), "layers.0.size", lambda ground: _shows_picture(ground, "fit", "tile"))
        zoom = percent(100, 100 * GREATEST_ZOOM)
        form.bind(tr("Zoom"), zoom, "layers.0.zoom", lambda ground: _shows_picture(ground, "fill"))
        form.bind(tr("Blur"), percent(), "blur")
        form.bind(tr("Darken"), percent(), "dim")
        form.bind(tr("Vignette"), percent(), "vignette")
        gradient = Gradient(type="radial", start=(0.5, 0.45), end=(1.2, 0.45), stops=((0, "#7a2f5c"), (1, "#1c0f2e")))
        self.sources = [
            widgets.action(self, tr("Colour"), lambda: self._paint(_COLOUR), "fill"),
            widgets.action(self, tr("Gradient"), lambda: self._paint(gradient), "background"),
            widgets.action(self, tr("Picture…"), lambda: pick_picture(self, self.take_picture), "picture"),
        ]
        buttons = [widgets.tool(each, labelled=True, size=30) for each in self.sources]
        for each in buttons:
            each.setMinimumWidth(86)
        headings = label(tr("Make one from"), "heading"), label(tr("Adjust"), "heading")
        side = column(headings[0], row(*buttons, spacing=4), headings[1], form, STRETCH)
        preview = widgets.panel("", row(self.preview), 14, 14)
        self.fill(row(preview, widgets.panel("side", side, 14, 14, width=306), spacing=0))

    def refresh(self) -> None:
        resolved = self.document.resolved
        self.form.present(resolved.background)
        self.preview.set_skin(resolved.deck, resolved.background)

    def take_pictures(self, sources: Sequence[PictureSource], at: QPoint | None = None) -> bool:
        picture = wait_for(self, tr("Reading the picture"), lambda *_: photo_asset(load(sources[0], BACKGROUND_SIDE)))
        if picture is not None:
            background = own_background(picture, self.document.resolved.skin.name).but(id=_OWN_ID)
            self.document.edit(background, tr("New background"))
        return True

    def _paint(self, paint: Paint) -> None:
        name = self.document.resolved.skin.name
        background = Background(id=_OWN_ID, name=name, layers=(Backdrop(paint=paint),), vignette=0.35)
        self.document.edit(background, tr("New background"))


def _shows_picture(background: Background, *fits: str) -> bool:
    first = background.layers[0]
    return first.picture is not None and (not fits or first.fit in fits)


def _shows_paint(background: Background) -> bool:
    return background.layers[0].paint is not None and not _shows_picture(background, "fill", "tile")
