"""Moves cards to their poses. A card has one animation at a time, and a new one replaces the old."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from PySide6.QtCore import QAbstractAnimation, QObject, QPointF, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGraphicsScene

from gongzhu.animation.card_art import resting_look
from gongzhu.animation.card_item import CardItem
from gongzhu.animation.effect_context import EffectContext
from gongzhu.animation.effect_set import EffectSet, plain_effect, tidying_effect
from gongzhu.animation.flight import Flight, Group
from gongzhu.animation.marks import Mark
from gongzhu.animation.piles import Piles
from gongzhu.animation.pose import Pose
from gongzhu.animation.props import Props
from gongzhu.animation.sprites import Sprites
from gongzhu.animation.stage import Stage, pixel_ratio_of
from gongzhu.render.pictures import PictureError
from gongzhu.skins.library.catalogue import Catalogue, Report
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.mix import Effects, Moment

Flourish = Literal["pig", "sheep", "transformer", "all-hearts", "grand-slam"]


@dataclass(frozen=True)
class Cue:
    """Why a card moves: it is the `index`th of `count` cards that move together. A play ends with the landing."""

    moment: Literal["deal", "play", "take"]
    index: int = 0
    count: int = 1


@dataclass(eq=False)
class _Run:
    """A flight that has a card in its charge."""

    flight: Flight
    group: Group
    stage: Stage
    busy: bool
    time: float = 0
    lands: bool = False


@dataclass(eq=False)
class _Extra:
    """Marks that move no card: props, and what a flight leaves behind."""

    frame: Callable[[float], list[Mark]]
    over: float
    group: Group
    stage: Stage
    time: float = 0


class _Clock(QAbstractAnimation):
    """One animation for everything, so that a frame enters Python once."""

    ticked = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last = 0

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, now: int) -> None:
        passed, self._last = now - self._last, now
        if passed > 0:
            self.ticked.emit(passed)


class Animator(QObject):
    settled = Signal()
    """No card is on its way any more. Particles, a hover or a celebration may still be running."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.pace = 1.0
        """Multiplies every duration; at 0 cards jump and nothing else is shown."""
        self.reduce_motion = False
        self.low_resolution = False
        self.seed = 0
        """All chance comes from this. It goes up by one with each effect."""
        self.keeps_time = True
        """If false, time passes only by `advance`."""
        self._scene = scene
        self._effect_set = EffectSet.bare()
        self._runs: dict[CardItem, _Run] = {}
        self._extras: list[_Extra] = []
        self._unready: dict[CardItem, None] = {}
        self._gathering: dict[str, tuple[Group, EffectContext]] = {}
        self._last_groups: dict[CardItem, Group] = {}
        self._hovered: CardItem | None = None
        self._piles = Piles()
        self._clock = _Clock(self)
        self._clock.ticked.connect(self.advance)

    @property
    def busy(self) -> bool:
        return any(run.busy for run in self._runs.values())

    @property
    def is_idle(self) -> bool:
        """Whether nothing at all is changing, so that no timer runs."""
        return not self._extras and not self._unready and all(map(_is_held, self._runs.values()))

    def wear(self, effects: Effects, catalogue: Catalogue, report: Report) -> None:
        """Choose the effect for each moment. Those that are playing go on."""
        self._effect_set = EffectSet(effects, catalogue, report)

    def try_on(self, effect: Effect) -> None:
        """Use this effect, which need not be in the catalogue, and no other."""
        self._effect_set = EffectSet.bare(effect)

    def place(self, item: CardItem, pose: Pose) -> None:
        """Put the card at a pose at once."""
        was_busy = item in self._runs and self._runs[item].busy
        self._release(item)
        self._clear(self._last_groups.pop(item, None))
        item.pose = pose
        item.show_at(pose)
        self._piles.put(item)
        self._keep_time()
        if was_busy and not self.busy:
            self.settled.emit()

    def move(self, item: CardItem, pose: Pose, cue: Cue | None = None) -> None:
        """Send the card to a pose, by the cue's effect or else by a short glide. One bound there already goes on."""
        if pose == item.pose:
            return
        if not self.pace:
            self.place(item, pose)
            return
        run = self._runs.get(item)
        only_depth_changes = replace(pose, z=item.pose.z) == item.pose
        item.pose = pose
        if run and run.busy and only_depth_changes and cue is None:
            run.flight.end = pose
            return
        self._release(item)
        if cue is None:
            self._clear(self._last_groups.pop(item, None))
            self._start(item, tidying_effect(), item.shown)
            self._unready[item] = None
            item.loosen()
        else:
            effect = self._effect(cue.moment) or plain_effect(cue.moment)
            self._start(item, effect, item.shown, cue).lands = cue.moment == "play"
            if cue.moment == "play":
                self._draw_ahead(self._effect("land"), pose.width)

    def hover(self, item: CardItem | None) -> None:
        """Play the hover effect on this card alone, or on none. It changes no pose, and never counts as `busy`."""
        if item is self._hovered:
            return
        left, self._hovered = self._hovered, item
        if left is not None and left in self._runs and not self._runs[left].busy:
            self._release(left)
            self._clear(self._last_groups.pop(left, None))
            self._start(left, tidying_effect(), left.shown, busy=False)
        if item is not None and not (item in self._runs and self._runs[item].busy):
            self._start_hover(item)

    def flourish(self, name: Flourish, at: QPointF, card_width: float) -> None:
        """Mark a capture. The two large flourishes fill the scene, whatever `at` is."""
        if self.pace and not self.reduce_motion:
            self._show(self._effect_set.flourish(name), (), at, card_width)

    def celebrate(self, cards: Sequence[QImage], at: QPointF, card_width: float) -> None:
        """Play the win effect for a winner seated `at`, with these pictures where it needs cards."""
        if self.pace:
            self._show(self._effect("win"), cards, at, card_width)

    def finish(self) -> None:
        """End everything now: each card is at its pose, and nothing else of ours is in the scene."""
        was_busy, self._hovered = self.busy, None
        for item in [*self._runs, *self._unready]:
            self._release(item)
            item.show_at(item.pose)
            self._piles.put(item)
        for extra in self._extras:
            extra.stage.show(())
        self._extras.clear()
        self._gathering.clear()
        self._keep_time()
        if was_busy:
            self.settled.emit()

    def advance(self, milliseconds: float) -> None:
        """Let time pass, and show the frame."""
        if not self.pace:
            self.finish()
            return
        was_busy, step, pixel_ratio = self.busy, milliseconds / self.pace, pixel_ratio_of(self._scene)
        self._gathering.clear()
        for extra in self._extras:
            extra.time += step
            extra.stage.show(extra.frame(extra.time) if extra.time < extra.over else ())
        self._extras = [extra for extra in self._extras if extra.time < extra.over]
        for item, run in list(self._runs.items()):
            if not _is_held(run):
                run.time += step
                self._play(item, run, pixel_ratio)
        # A whole hand may move at once, and one frame has no time to turn all its pictures.
        if self._unready:
            del self._unready[item := next(iter(self._unready))]
            if item in self._runs:
                item.prepare()
            else:
                item.sharpen()
        self._keep_time()
        if was_busy and not self.busy:
            self.settled.emit()

    def _effect(self, moment: Moment) -> Effect | None:
        if self.reduce_motion:
            return None if moment in ("land", "win") else plain_effect(moment)
        return self._effect_set.at(moment)

    def _context(self) -> EffectContext:
        self.seed += 1
        return EffectContext(self._scene.sceneRect(), pixel_ratio_of(self._scene), self.seed, self.low_resolution)

    def _start(self, item: CardItem, effect: Effect, start: Pose, cue: Cue | None = None, *, busy: bool = True) -> _Run:
        together = cue is not None and cue.count > 1
        gathered = self._gathering.get(effect.moment) if together else None
        group, context = gathered or (Group(max(1, cue.count) if cue else 1), self._context())
        try:
            flight = Flight(effect, start, item.pose, item.faces, context, group, cue.index if cue else 0)
            if effect.props and not gathered:
                self._add_props(Props(effect, context, group), group)
        except PictureError as error:
            self._effect_set.give_up(effect, error)
            return self._start(item, plain_effect(effect.moment), start, cue, busy=busy)
        if together:
            self._gathering[effect.moment] = group, context
        self._unready.pop(item, None)
        self._last_groups[item] = group
        run = self._runs[item] = _Run(flight, group, Stage(self._scene), busy)
        self._keep_time()
        return run

    def _draw_ahead(self, effect: Effect | None, card_width: float) -> None:
        """Drawing sprites before a card sets off is never seen; drawing them as it lands would be a stumble."""
        with suppress(PictureError):
            for emitter in (*effect.emitters, *effect.props) if effect else ():
                Sprites(emitter, card_width * pixel_ratio_of(self._scene)).draw_all()

    def _start_hover(self, item: CardItem) -> None:
        effect = self._effect("hover") if self.pace else None
        if effect is not None:
            self._start(item, effect, item.pose, busy=False)

    def _show(self, effect: Effect | None, cards: Sequence[QImage], at: QPointF, card_width: float) -> None:
        if effect is None:
            return
        pose = Pose(at.x(), at.y(), card_width)
        group = Group(1, [(pose, pose)])
        try:
            self._add_props(Props(effect, self._context(), group, tuple(cards)), group)
        except PictureError as error:
            self._effect_set.give_up(effect, error)
        self._keep_time()

    def _add_props(self, props: Props, group: Group) -> None:
        self._extras.append(_Extra(props.frame, props.over, group, Stage(self._scene)))

    def _play(self, item: CardItem, run: _Run, pixel_ratio: float) -> None:
        flight = run.flight
        if flight.is_waiting(run.time):
            return
        if flight.effect.moment != "hover" and (run.time >= flight.arrival or not flight.moves_card):
            self._arrive(item, run, pixel_ratio)
            return
        look, marks = flight.frame(min(run.time, flight.arrival))
        item.show_look(look, pixel_ratio)
        self._piles.lift(item)
        run.stage.show(marks)
        if _is_held(run):
            item.sharpen()

    def _arrive(self, item: CardItem, run: _Run, pixel_ratio: float) -> None:
        flight = run.flight
        del self._runs[item]
        item.show_look(replace(resting_look(item.pose), leeway=flight.leeway), pixel_ratio)
        self._piles.put(item)
        self._unready[item] = None
        if run.time < flight.over:
            extra = _Extra(lambda time: flight.frame(time)[1], flight.over, run.group, run.stage, run.time)
            self._extras.append(extra)
            run.stage.show(extra.frame(run.time))
        else:
            run.stage.show(())
        if run.lands and (landing := self._effect("land")):
            follower = self._start(item, landing, item.pose)
            follower.flight.forward, follower.time = flight.forward, run.time - flight.arrival
            for extra in self._extras:
                extra.group = follower.group if extra.group is run.group else extra.group
            self._play(item, follower, pixel_ratio)
        elif item is self._hovered:
            self._start_hover(item)

    def _release(self, item: CardItem) -> None:
        """Take the card from whatever is playing on it. A group's props go with its last card."""
        self._unready.pop(item, None)
        if item is self._hovered:
            self._hovered = None
        if run := self._runs.pop(item, None):
            run.stage.show(())
            self._clear(run.group)

    def _clear(self, group: Group | None) -> None:
        if any(run.group is group for run in self._runs.values()):
            return
        for extra in self._extras:
            if extra.group is group:
                extra.stage.show(())
        self._extras = [extra for extra in self._extras if extra.group is not group]
        self._gathering = {moment: each for moment, each in self._gathering.items() if each[0] is not group}

    def _keep_time(self) -> None:
        if self.is_idle or not self.keeps_time:
            self._clock.stop()
        elif self._clock.state() != QAbstractAnimation.State.Running:
            self._clock.start()


def _is_held(run: _Run) -> bool:
    """A hover keeps its last frame for as long as the pointer stays."""
    return run.flight.effect.moment == "hover" and run.time >= run.flight.arrival
