"""Which effect plays at each moment."""

from functools import cache

from gongzhu.base.messages import Message, UserError
from gongzhu.skins.library.catalogue import Catalogue, Report
from gongzhu.skins.parts.effect import Effect, FlourishEffect
from gongzhu.skins.parts.effect_parts import Factor, Motion
from gongzhu.skins.parts.effect_tracks import Track
from gongzhu.skins.parts.mix import CAPTURES, MOMENTS, NO_EFFECT, Effects, Moment

_PLAIN_TIMES: dict[Moment, tuple[int, int]] = {"deal": (200, 8), "play": (180, 0), "take": (220, 0)}


@cache
def plain_effect(moment: Moment) -> Effect:
    """The least that shows what happened: a short, straight slide, or for a hover a small step forward."""
    duration, stagger = _PLAIN_TIMES.get(moment, (90, 0))
    if moment == "hover":
        return _made(moment, duration, stagger, Motion(ahead=Track("0 out 0.12")))
    return _made(moment, duration, stagger, Motion())


@cache
def tidying_effect() -> Effect:
    """For a move with no cue. Like a landing, it keeps the card at its own depth."""
    return _made("land", 170, 0, Motion(turn=Factor("0 ease 1")))


def _made(moment: Moment, duration: int, stagger: int, motion: Motion) -> Effect:
    return Effect(id="plain", name="Plain", moment=moment, duration=duration, stagger=stagger, motion=motion)


class EffectSet:
    """An effect is read when it is first needed. One that fails is reported once, and is then left out."""

    def __init__(self, choices: Effects, catalogue: Catalogue, report: Report) -> None:
        self._choices, self._catalogue, self._report = choices, catalogue, report
        self._loaded: dict[str, Effect | None] = {}

    @staticmethod
    def bare(*effects: Effect) -> "EffectSet":
        """Just these effects. If one fails, it is left out in silence."""
        effect_set = EffectSet(Effects(), Catalogue(), lambda _: None)
        effect_set._loaded = dict.fromkeys(MOMENTS) | {effect.moment: effect for effect in effects}
        return effect_set

    def at(self, moment: Moment) -> Effect | None:
        if moment not in self._loaded:
            chosen = self._choices.at(moment)
            self._loaded[moment] = None if chosen == NO_EFFECT else self._read(Effect, chosen, moment)
        return self._loaded[moment]

    def flourish(self, name: str) -> Effect | None:
        """The skin's effect for this capture if it has one that works, and else the game's own."""
        if name in CAPTURES and (own := self.at(name)):
            return own
        if (key := f"{FlourishEffect.kind}/{name}") not in self._loaded:
            self._loaded[key] = self._read(FlourishEffect, name, "win")
        return self._loaded[key]

    def give_up(self, effect: Effect, error: UserError) -> None:
        self._loaded = {key: None if kept is effect else kept for key, kept in self._loaded.items()}
        self._complain(error)

    def _read(self, kind: type[Effect], effect_id: str, moment: Moment) -> Effect | None:
        try:
            effect = self._catalogue.get(kind, effect_id)
            if effect.moment != moment:
                raise UserError(Message("{name} is made for another moment of the game", name=effect.title))
        except UserError as error:
            self._complain(error)
            return None
        return effect

    def _complain(self, error: UserError) -> None:
        self._report(Message("Playing on without an effect. {cause}", cause=error.message))
