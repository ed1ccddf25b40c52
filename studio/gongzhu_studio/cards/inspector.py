"""The forms beside the canvas: one for what is selected, and one for the whole deck."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QToolButton

from gongzhu.base.messages import tr
from gongzhu.render.previews import ALL_FACES
from gongzhu.rules import Card, Suit
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, Layer, PatternLayer, PictureLayer, ShapeLayer, TextLayer, selects
from gongzhu.skins.parts.paint import CARD_WIDTH, Box
from gongzhu.widgets.controls import button
from gongzhu_studio import widgets
from gongzhu_studio.cards.new_layers import stock_tile, tile
from gongzhu_studio.cards.selection import Selection
from gongzhu_studio.fields.colours import ColourEditor, PaintEditor
from gongzhu_studio.fields.editors import (
    ChoiceEditor,
    Editor,
    FontName,
    Lines,
    Notice,
    NumberEditor,
    Pair,
    Tick,
    Words,
    buttons,
    percent,
)
from gongzhu_studio.fields.form import Condition, Form, is_a
from gongzhu_studio.model.arranging import placed
from gongzhu_studio.model.framing import MOST_ZOOM, flipped_in_frame, framing_of, turned, zoomed
from gongzhu_studio.model.outlines import SHAPES, shape_names
from gongzhu_studio.model.portraits import selector
from gongzhu_studio.model.text import lettered, type_size, with_type_size

_ANY_CARD = Card.parse("HK")
_is_text = is_a(TextLayer)


def _is_layer(subject: Layer | Box) -> bool:
    return not isinstance(subject, Box)


def layer_form(selection: Selection, replace_picture: Callable[[], object]) -> Form:
    """With several layers selected, it has only what makes sense for them all at once."""

    def alone(*kinds: type) -> Condition:
        return lambda subject: selection.target is not None and isinstance(subject, kinds or object)

    def is_movable(_: object) -> bool:
        return selection.target is not None and selection.placement is not None

    form = Form(selection.document)
    _add_lettering(form, alone(TextLayer))
    _add_scope(form, selection)
    outlines = {SHAPES[name]: title for name, title in shape_names().items()}
    form.bind(tr("Shape"), ChoiceEditor(outlines), "outline", alone(ShapeLayer))
    form.bind(tr("Paint"), PaintEditor(), "paint")
    form.bind(tr("Fill"), PaintEditor(optional=True), "fill")
    _add_pattern(form)
    _add_photo(form, selection)
    form.bind(tr("Mask"), ChoiceEditor({None: tr("None"), **outlines}), "mask")
    form.add("", buttons(button(tr("Replace the picture…"), replace_picture)), when=alone(PictureLayer, PatternLayer))
    form.bind(tr("Line"), PaintEditor(optional=True), "stroke")
    form.bind(
        tr("Thickness"), NumberEditor(0, 80), "thickness", lambda layer: getattr(layer, "stroke", True) is not None
    )
    form.bind(tr("Corners"), NumberEditor(0, 200), "radius")
    form.bind(tr("Opacity"), percent(), "opacity")
    form.section(tr("Place", sense="position"))
    _add_box(form, tr("Left, top"), ("x", "y"), -3000, is_movable)
    _add_box(form, tr("Size"), ("width", "height"), 1, is_movable)
    form.bind(tr("Rotation"), NumberEditor(-180, 180, "°"), "rotation", is_movable)
    form.bind("", Tick(tr("Mirror, as on a double-headed court")), "mirror")
    form.bind("", Tick(tr("Leave out at low resolution")), "fine")
    form.bind(tr("Name"), Words(64), "name", alone())
    return form


def deck_form(selection: Selection) -> Form:
    form = Form(selection.document)
    form.bind(tr("Paper"), ColourEditor(), "paper")
    form.bind(tr("Ink for ♠ ♣"), ColourEditor(), "inks.black")
    form.bind(tr("Ink for ♥ ♦"), ColourEditor(), "inks.red")
    form.bind(tr("Corners"), NumberEditor(0, 150), "corner_radius")
    form.bind(tr("Pip size"), NumberEditor(20, 260), "boxes.pip_size")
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
        form.bind(suit.symbol, ColourEditor(), f"inks.four.{suit.value}")
    return form


def _with_pips(selection: Selection, design: Design, wanted: bool) -> Design:
    without = [face for face in ALL_FACES if (not wanted if face == selection.face else selects(design.no_pips, face))]
    return design.but(no_pips=tuple(map(selector, without)))


def _add_lettering(form: Form, is_alone: Condition) -> None:
    def add(title: str, editor: Editor, field: str, when: Condition = _is_text) -> None:
        def write(layer: TextLayer, value: object) -> TextLayer:
            return lettered(layer, CARD_WIDTH, **{field: value})

        form.add(title, editor, attrgetter(field), write, when)

    def lacks_font(layer: TextLayer) -> bool:
        return is_alone(layer) and bool(layer.font) and not QFontDatabase.hasFamily(layer.font)

    def font_notice(layer: TextLayer) -> str:
        return tr(
            "This computer lacks {font}. The text keeps its look until you change its words or style.", font=layer.font
        )

    add(tr("Text"), Lines(200), "text", is_alone)
    form.add("", Notice(), font_notice, when=lacks_font)
    add(tr("Font"), FontName(), "font")
    form.add(tr("Type size"), NumberEditor(8, 400), type_size, with_type_size, _is_text)
    add("", Tick(tr("Bold")), "bold")
    add("", Tick(tr("Italic")), "italic")
    sides = {"left": tr("Left", sense="text"), "centre": tr("Centre", sense="text"), "right": tr("Right", sense="text")}
    add(tr("Align"), ChoiceEditor(sides), "align")
    add(tr("Arc"), NumberEditor(-360, 360, "°"), "arc")


def _add_photo(form: Form, selection: Selection) -> None:
    def tool(drawing: str, text: str, change: Callable[[PictureLayer], PictureLayer]) -> QToolButton:
        def apply() -> None:
            pictures = {index: each for index, each in selection.layers.items() if isinstance(each, PictureLayer)}
            selection.update({index: change(layer) for index, layer in pictures.items()}, text)

        return widgets.tool(widgets.action(form, text, apply, drawing), size=18)

    tools = buttons(
        tool("turn-left", tr("Turn the picture left"), partial(turned, quarters=-1)),
        tool("turn-right", tr("Turn the picture right"), partial(turned, quarters=1)),
        tool("flip-across", tr("Flip the picture in its frame"), flipped_in_frame),
    )
    is_picture = is_a(PictureLayer)
    form.add(tr("Picture"), tools, when=is_picture)
    form.add(tr("Zoom"), percent(100, 100 * MOST_ZOOM), lambda layer: framing_of(layer).zoom, zoomed, is_picture)
    form.bind(tr("Brightness"), percent(-100, 100), "adjustments.brightness")
    form.bind(tr("Contrast"), percent(-100, 100), "adjustments.contrast")
    form.bind(tr("Saturation"), percent(-100, 100), "adjustments.saturation")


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
        ChoiceEditor(names),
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

    colour = ColourEditor(on_card=True)
    form.add(tr("Colour"), colour, lambda layer: stock_tile(layer)[1], recoloured, lambda each: any(stock_tile(each)))
    form.add(tr("Tile size"), NumberEditor(12, 400), lambda layer: layer.tile[0], resized, is_a(PatternLayer))


def _add_box(form: Form, title: str, fields: tuple[str, str], lowest: float, when: Condition) -> None:
    def box_of(subject: Layer | Box) -> Box:
        return subject if isinstance(subject, Box) else subject.box

    def write(subject: Layer | Box, values: tuple[float, float]) -> Layer | Box:
        box = box_of(subject).but(**dict(zip(fields, values, strict=True)))
        return box if isinstance(subject, Box) else placed(subject, box)

    editor = Pair(lambda: NumberEditor(lowest, 3000, slide=False))
    form.add(title, editor, lambda subject: attrgetter(*fields)(box_of(subject)), write, when)
