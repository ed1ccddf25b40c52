"""The kinds of part, and how a mix names them."""

from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.marks import NumberStyle, SuitSet
from gongzhu.skins.parts.mix import MOMENTS, NO_EFFECT, Effects, Mix, Skin
from gongzhu.skins.parts.part import Part
from gongzhu.skins.parts.scenery import Avatar, Background

KINDS: dict[str, type[Part]] = {
    kind.kind: kind for kind in (Design, SuitSet, NumberStyle, Effect, Background, Skin, Avatar)
}
_MIX_FIELDS: dict[type[Part], str] = {
    Design: "design",
    SuitSet: "suits",
    NumberStyle: "numbers",
    Background: "background",
}


def parts_named_by(mix: Mix) -> list[tuple[type[Part], str]]:
    effects = [(Effect, mix.effects.at(moment)) for moment in MOMENTS if mix.effects.at(moment) != NO_EFFECT]
    return [*((kind, getattr(mix, field)) for kind, field in _MIX_FIELDS.items()), *effects]


def wearing(mix: Mix, part: Part) -> Mix:
    """The mix with the part in its place. A skin replaces all of it."""
    if isinstance(part, Skin):
        return part.mix
    if isinstance(part, Effect):
        return mix.but(effects=mix.effects.but(**{part.moment: part.id}))
    return mix.but(**{_MIX_FIELDS[type(part)]: part.id})


def without(mix: Mix, part: Part) -> Mix:
    """The mix with the usual part in place of this one, if it wears it."""
    if (type(part), part.id) not in parts_named_by(mix):
        return mix
    if isinstance(part, Effect):
        return mix.but(effects=mix.effects.but(**{part.moment: Effects().at(part.moment)}))
    return mix.but(**{_MIX_FIELDS[type(part)]: part.fallback_id})
