"""The settings of an effect and of each thing in it."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QPushButton

from gongzhu.base.messages import tr
from gongzhu.skins.parts.effect import LIMITS, Effect
from gongzhu.skins.parts.effect_parts import Emitter, Trail
from gongzhu.skins.parts.part import LONGEST_NAME
from gongzhu_studio.effects.sound_choice import SoundChoice
from gongzhu_studio.fields.colours import ColourEditor
from gongzhu_studio.fields.editors import ChoiceEditor, NumberEditor, Pair, Tick, Words, buttons, percent
from gongzhu_studio.fields.form import Form, is_a
from gongzhu_studio.model.document import Document

_COLOURS = 3


def effect_form(document: Document, sprite_button: QPushButton, sound: SoundChoice) -> Form:
    form = Form(document)
    form.add(tr("Effect name"), Words(LONGEST_NAME), lambda effect: effect.title, _renamed, is_a(Effect))
    form.bind(tr("Name"), Words(LONGEST_NAME), "name", is_a(Emitter, Trail))
    form.bind(tr("Sound"), sound, "sound")
    form.bind(tr("Duration"), _time(50, 3000), "duration", _moves_cards)
    form.bind(tr("Stagger"), _time(0, 300), "stagger", lambda effect: LIMITS[effect.moment].cards > 1)
    form.bind(tr("At a time"), NumberEditor(1, 13), "packet", lambda effect: effect.moment == "deal")
    weights = {
        "chance": tr("Chance"),
        "order": tr("Order"),
        "parity": tr("Odd and even"),
        "seat": tr("Seat"),
        "column": tr("Column"),
        "row": tr("Row"),
    }
    form.bind(tr("Differs by"), ChoiceEditor(weights), "by")
    form.bind(
        tr("Cut into"), ChoiceEditor({"grid": tr("Tiles"), "shards": tr("Shards"), "pixels": tr("Pixels")}), "cut"
    )
    form.bind(tr("Columns"), NumberEditor(1, 12), "columns")
    form.bind(tr("Rows"), NumberEditor(1, 16), "rows")
    form.bind(tr("Lag"), percent(0, 80), "lag")
    form.bind("", Tick(tr("Pieces turn about the card's centre")), "hinged")
    form.add(tr("Sprite"), buttons(sprite_button), when=is_a(Emitter))
    for place in range(_COLOURS):
        title = tr("Colour {n}", n=place + 1)
        form.add(title, ColourEditor(), partial(_colour, place), partial(_with_colour, place), is_a(Emitter, Trail))
    form.bind(tr("Length"), _time(30, 600), "length")
    form.bind(tr("Opacity"), percent(), "opacity", is_a(Trail))
    form.bind(tr("How many"), NumberEditor(1, 200), "count")
    form.bind(tr("Size"), percent(2, 400), "size")
    form.bind(tr("Variety"), percent(0, 90), "variety")
    form.bind(tr("Life"), _time(30, 4000), "life")
    form.bind(tr("Delay"), _time(0, 4000), "delay", lambda each: isinstance(each, Emitter) or _moves_cards(each))
    form.bind(tr("Born over"), _time(0, 4000), "period")
    _add_forces(form)
    _add_birthplace(form)
    return form


def fit_to_limits(form: Form, effect: Effect) -> None:
    """The sliders span what the moment allows, so that most of their length is of use."""
    limits = LIMITS[effect.moment]
    spans = {"duration": limits.moving, "count": limits.particles, "stagger": limits.moving // max(2, limits.cards - 1)}
    for path, highest in (spans | dict.fromkeys(("life", "delay", "period"), limits.showing)).items():
        if isinstance(editor := form.editors[path], NumberEditor):
            editor.reach(highest)


def _add_forces(form: Form) -> None:
    form.section(tr("Forces"))
    form.bind(tr("Speed"), NumberEditor(-12, 12, decimals=1), "speed")
    form.bind(tr("Gravity"), NumberEditor(-12, 12, decimals=1), "gravity")
    form.bind(tr("Drag"), NumberEditor(0, 12, decimals=1), "drag")
    form.add("", Tick(tr("Fly outwards")), lambda emitter: emitter.direction is None, _flying_outwards, is_a(Emitter))
    form.bind(tr("Direction"), NumberEditor(-360, 360, "°"), "direction", lambda emitter: emitter.direction is not None)
    form.bind(tr("Spread"), NumberEditor(0, 360, "°"), "spread")


def _add_birthplace(form: Form) -> None:
    form.section(tr("Where"))
    anchors = {"card": tr("The card"), "start": tr("Its start"), "end": tr("Its end"), "table": tr("The table")}
    areas = {"point": tr("A point"), "box": tr("A box"), "ring": tr("A ring"), "edge": tr("An edge")}
    layers = {
        "top": tr("Over everything"),
        "over": tr("Over the card"),
        "face": tr("On the card's face"),
        "erase": tr("As holes in the card"),
        "under": tr("Under the card"),
        "floor": tr("On the table"),
    }
    form.bind(tr("Born at"), ChoiceEditor(anchors), "anchor")
    form.bind(tr("Offset"), Pair(_length), "at")
    form.bind(tr("Area"), ChoiceEditor(areas), "area")
    form.bind(tr("Area size"), Pair(_length), "extent", lambda emitter: emitter.area != "point")
    form.bind(tr("Drawn"), ChoiceEditor(layers), "layer")
    form.bind("", Tick(tr("Move with what they are born at")), "follow")
    form.bind("", Tick(tr("Evenly spaced")), "even")


def _time(shortest: int, longest: int) -> NumberEditor:
    return NumberEditor(shortest, longest, " ms")


def _length() -> NumberEditor:
    return NumberEditor(-40, 40, decimals=2, slide=False)


def _moves_cards(subject: Any) -> bool:
    return isinstance(subject, Effect) and subject.moves_cards


def _renamed(effect: Effect, name: str) -> Effect:
    """It keeps its name while the field is empty."""
    return effect.but(name=name) if name.strip() else effect


def _flying_outwards(emitter: Emitter, outwards: bool) -> Emitter:
    return emitter.but(direction=None if outwards else -90)


def _colours(subject: Emitter | Trail) -> tuple[str, ...]:
    return subject.inks if isinstance(subject, Emitter) else subject.colours


def _colour(place: int, subject: Emitter | Trail) -> str:
    return _colours(subject)[min(place, len(_colours(subject)) - 1)]


def _with_colour(place: int, subject: Emitter | Trail, colour: str) -> Emitter | Trail:
    colours = [_colour(each, subject) for each in range(max(place + 1, len(_colours(subject))))]
    colours[place] = colour
    return subject.but(inks=colours) if isinstance(subject, Emitter) else subject.but(colours=colours)
