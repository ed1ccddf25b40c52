"""The forms beside the canvas: one for what is selected, and one for the whole deck."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from gongzhu.base.messages import tr
from gongzhu.render.previews import ALL_FACES
from gongzhu.rules import Card, Suit
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, Layer, PatternLayer, PictureLayer, ShapeLayer, TextLayer, selects
from gongzhu.skins.parts.paint import Box
from gongzhu.widgets.controls import button
from gongzhu_studio.cards.drags import placed
from gongzhu_studio.cards.new_layers import lettered, stock_tile, tile
from gongzhu_studio.cards.selection import Selection
from gongzhu_studio.fields.colours import Colour, PaintEditor
from gongzhu_studio.fields.editors import Choice, Editor, FontName, Number, Pair, Tick, Words, buttons, percent
from gongzhu_studio.fields.form import Form, is_a
from gongzhu_studio.model.framing import MOST_ZOOM, framing_of, zoomed
from gongzhu_studio.model.outlines import SHAPES, shape_names
from gongzhu_studio.model.portraits import selector

_ANY_CARD = Card.parse("HK")


def _is_layer(subject: Layer | Box) -> bool:
    return not isinstance(subject, Box)


def layer_form(selection: Selection, replace_picture: Callable[[], object]) -> Form:
    form = Form(selection.document)
    _add_lettering(form)
    _add_scope(form, selection)
    outlines = {SHAPES[name]: title for name, title in shape_names().items()}
    form.bind(tr("Shape"), Choice(outlines), "outline", is_a(ShapeLayer))
    form.bind(tr("Paint"), PaintEditor(), "paint")
    form.bind(tr("Fill"), PaintEditor(optional=True), "fill")
    _add_pattern(form)
    form.add(
        tr("Zoom"), percent(100, 100 * MOST_ZOOM), lambda layer: framing_of(layer).zoom, zoomed, is_a(PictureLayer)
    )
    form.bind(tr("Mask"), Choice({None: tr("None"), **outlines}), "mask")
    form.add("", buttons(button(tr("Replace the picture…"), replace_picture)), when=is_a(PictureLayer, PatternLayer))
    form.bind(tr("Line"), PaintEditor(optional=True), "stroke")
    form.bind(tr("Thickness"), Number(0, 80), "thickness", lambda layer: getattr(layer, "stroke", True) is not None)
    form.bind(tr("Corners"), Number(0, 200), "radius")
    form.bind(tr("Opacity"), percent(), "opacity")
    form.section(tr("Place", sense="position"))
    _add_box(form, tr("Left, top"), ("x", "y"), -3000)
    _add_box(form, tr("Size"), ("width", "height"), 1)
    form.bind(tr("Rotation"), Number(-180, 180, "°"), "rotation")
    form.bind("", Tick(tr("Mirror, as on a double-headed court")), "mirror")
    form.bind("", Tick(tr("Leave out at low resolution")), "fine")
    form.bind(tr("Name"), Words(64), "name")
    return form


def deck_form(selection: Selection) -> Form:
    form = Form(selection.document)
    form.bind(tr("Paper"), Colour(), "paper")
    form.bind(tr("Ink for ♠ ♣"), Colour(), "inks.black")
    form.bind(tr("Ink for ♥ ♦"), Colour(), "inks.red")
    form.bind(tr("Corners"), Number(0, 150), "corner_radius")
    form.bind(tr("Pip size"), Number(20, 260), "boxes.pip_size")
    form.add(
        "",
        Tick(tr("Pips on this card")),
        lambda design: not selects(design.no_pips, selection.face),
        partial(_with_pips, selection),
        lambda _: selection.face is not BACK,
    )
    form.bind("", Tick(tr("Turn the lower pips upside down")), "boxes.turn_pips")
    form.bind("", Tick(tr("Repeat the index in the far corner")), "boxes.second_index")
    form.bind("", Tick(tr("My art has its own index and pips")), "finished_faces")
    form.section(tr("Inks for four-colour suits"))
    for suit in Suit:
        form.bind(suit.symbol, Colour(), f"inks.four.{suit.value}")
    return form


def _with_pips(selection: Selection, design: Design, wanted: bool) -> Design:
    without = [face for face in ALL_FACES if (not wanted if face == selection.face else selects(design.no_pips, face))]
    return design.but(no_pips=tuple(map(selector, without)))


def _add_lettering(form: Form) -> None:
    def add(title: str, editor: Editor, field: str) -> None:
        form.add(title, editor, attrgetter(field), lambda text, new: lettered(text, **{field: new}), is_a(TextLayer))

    add(tr("Text"), Words(200), "text")
    add(tr("Font"), FontName(), "font")
    add("", Tick(tr("Bold")), "bold")


def _add_scope(form: Form, selection: Selection) -> None:
    def scopes() -> dict[str, str]:
        card = selection.face or _ANY_CARD
        fixed = {group: group for group in ("courts", "numbers", "faces", "back")}
        return {"card": str(card), "suit": card.suit.letter, "rank": card.rank_letter, **fixed}

    def leave_off(layer: Layer, off: bool) -> Layer:
        others = tuple(each for each in layer.not_on if not selects([each], selection.face))
        return layer.but(not_on=(*others, selector(selection.face)) if off else others)

    names = {
        "card": tr("This card"),
        "suit": tr("All of this suit"),
        "rank": tr("All of this rank"),
        "courts": tr("All courts"),
        "numbers": tr("All 2s to 10s"),
        "faces": tr("All faces"),
        "back": tr("The back"),
    }
    scope = form.add(
        tr("Shown on"),
        Choice(names),
        lambda layer: next((name for name, each in scopes().items() if layer.on == (each,)), None),
        lambda layer, name: layer.but(on=(scopes()[name],), not_on=()),
        _is_layer,
    )
    scope.box.setPlaceholderText(tr("Several cards"))
    scope.edited.connect(lambda _: selection.follow_layer())
    form.add(
        "",
        Tick(tr("Leave it off this card")),
        lambda layer: selects(layer.not_on, selection.face),
        leave_off,
        lambda layer: _is_layer(layer) and layer.on != (selector(selection.face),),
    )


def _add_pattern(form: Form) -> None:
    def recoloured(layer: PatternLayer, colour: str) -> PatternLayer:
        return layer.but(picture=tile(stock_tile(layer)[0], "#ffffff" if colour == "paper" else colour))

    def resized(layer: PatternLayer, width: float) -> PatternLayer:
        return layer.but(tile=(width, width * layer.tile[1] / layer.tile[0]))

    colour = Colour(on_card=True)
    form.add(tr("Colour"), colour, lambda layer: stock_tile(layer)[1], recoloured, lambda each: any(stock_tile(each)))
    form.add(tr("Tile size"), Number(12, 400), lambda layer: layer.tile[0], resized, is_a(PatternLayer))


def _add_box(form: Form, title: str, fields: tuple[str, str], lowest: float) -> None:
    def box_of(subject: Layer | Box) -> Box:
        return subject if isinstance(subject, Box) else subject.box

    def write(subject: Layer | Box, values: tuple[float, float]) -> Layer | Box:
        box = box_of(subject).but(**dict(zip(fields, values, strict=True)))
        return box if isinstance(subject, Box) else placed(subject, box)

    editor = Pair(lambda: Number(lowest, 3000, slide=False))
    form.add(title, editor, lambda subject: attrgetter(*fields)(box_of(subject)), write)
