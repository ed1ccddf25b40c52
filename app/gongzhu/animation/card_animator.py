"""Moves cards to their poses. A card has one group of property animations at a time, and a new one replaces the old."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple

from msgspec import structs
from PySide6.QtCore import (
    QAbstractAnimation,
    QEasingCurve,
    QObject,
    QPointF,
    QPropertyAnimation,
    QSequentialAnimationGroup,
    QTimer,
    Signal,
)
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGraphicsScene

from gongzhu.animation.card_item import CardItem
from gongzhu.animation.drawables import Drawable
from gongzhu.animation.effect_context import EffectContext
from gongzhu.animation.effect_set import EffectSet, plain_effect, tidying_effect
from gongzhu.animation.flight_frames import CardGroup, Flight
from gongzhu.animation.group_particles import GroupParticles
from gongzhu.animation.item_pool import ItemPool, pixel_ratio_of
from gongzhu.animation.piles import Piles
from gongzhu.animation.pose import Pose
from gongzhu.animation.qt_animations import FlightAnimation, FrameAnimation
from gongzhu.animation.sprites import Sprites
from gongzhu.render.pictures import PictureError
from gongzhu.skins.library.catalogue import Catalogue, Report
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_sound import Sound
from gongzhu.skins.parts.mix import Effects, Moment

Flourish = Literal["pig", "sheep", "transformer", "all-hearts", "grand-slam"]
_UNSEEN_TURN = 2.5  # when a hand closes up, a dozen cards each turn by a degree or so, which nobody can follow
_FRAME_MS = 16
_STOPPED = QAbstractAnimation.State.Stopped


class _Move(NamedTuple):
    animation: QAbstractAnimation
    busy: bool


class _Particles(NamedTuple):
    pool: ItemPool
    cards: set[CardItem]
    """They are taken away with the last of these cards to be moved elsewhere."""


class CardAnimator(QObject):
    settled = Signal()
    """No card is on its way any more. Particles, a hover or a celebration may still be running."""
    sounded = Signal(object)
    """The sound of a landing or a hover. Those of the other moments go with the game, and not with a card."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.pace = 1.0
        """Multiplies the duration of whatever starts next; at 0 cards jump and nothing else is shown."""
        self.reduce_motion = False
        self.low_resolution = False
        self.seed = 0
        """All chance comes from this. It goes up by one with each effect."""
        self.keeps_time = True
        """If false, animations start paused, and time passes only by `advance`."""
        self._scene = scene
        self._effect_set = EffectSet.bare()
        self._moves: dict[CardItem, _Move] = {}
        self._particles: dict[QAbstractAnimation, _Particles] = {}
        self._hovered: CardItem | None = None
        self._piles = Piles()
        # A whole hand may move at once, and one frame has no time to turn all its pictures.
        self._to_sharpen: dict[CardItem, None] = {}
        self._sharpening = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._sharpening.timeout.connect(self._sharpen_one)

    @property
    def busy(self) -> bool:
        return any(move.busy for move in self._moves.values())

    @property
    def is_idle(self) -> bool:
        """Whether nothing at all is changing, so that no timer runs."""
        return not (self._to_sharpen or self._running())

    def wear(self, effects: Effects, catalogue: Catalogue, report: Report) -> None:
        """Choose the effect for each moment. Those that are playing go on."""
        self._effect_set = EffectSet(effects, catalogue, report)

    def try_on(self, effect: Effect) -> None:
        """Use this effect, which need not be in the catalogue, and no other."""
        self._effect_set = EffectSet.bare(effect)

    def sound_at(self, moment: Moment) -> Sound | None:
        """The sound of the moment's effect, which is heard even when motion is reduced or instant."""
        effect = self._effect_set.at(moment)
        return effect.sound.source if effect and effect.sound else None

    def place(self, item: CardItem, pose: Pose) -> None:
        """Put the card at a pose at once."""
        was_busy = self._is_busy(item)
        self._stop(item)
        self._hovered = None if item is self._hovered else self._hovered
        item.pose = pose
        item.show_at(pose)
        self._piles.put(item)
        if was_busy and not self.busy:
            self.settled.emit()

    def move(self, item: CardItem, pose: Pose) -> None:
        """Send the card to a pose by a short glide. One bound there already goes on."""
        if pose != item.pose:
            only_depth_changes = structs.replace(pose, z=item.pose.z) == item.pose
            item.pose = pose
            if not (only_depth_changes and self._is_busy(item)):
                self._glide(item, busy=True)

    def play(self, moment: Moment, poses: Mapping[CardItem, Pose]) -> None:
        """Send cards to their poses together, by the moment's effect. A play ends with the landing."""
        if not (self.pace and poses):
            for item, pose in poses.items():
                self.place(item, pose)
            if poses and moment == "play":
                self._sound("land")
            return
        self._hovered = None if self._hovered in poses else self._hovered
        starts = {item: item.shown for item in poses}
        for item, pose in poses.items():
            self._stop(item, keep_particles=item not in self._moves)
            item.pose = pose
        flights = self._flights(self._effect(moment) or plain_effect(moment), starts)
        landing = self._effect("land") if moment == "play" else None
        for item, flight in flights.items():
            landings = self._flights(landing, {item: item.pose}, after=flight).values() if landing else ()
            self._fly(item, [flight, *landings], busy=True)

    def hover(self, item: CardItem | None) -> None:
        """Play the hover effect on this card alone, or on none. It changes no pose, and never counts as `busy`."""
        if item is self._hovered:
            return
        left, self._hovered = self._hovered, item
        if left is not None and not self._is_busy(left):
            self._glide(left, busy=False)
        if item is not None and not self._is_busy(item):
            self._sound("hover")
            self._start_hover(item)

    def flourish(self, name: Flourish, at: QPointF, card_width: float) -> None:
        """Mark a capture. The two large flourishes fill the scene, whatever `at` is."""
        if self.pace and not self.reduce_motion:
            self._celebrate(self._effect_set.flourish(name), (), at, card_width)

    def celebrate(self, cards: Sequence[QImage], at: QPointF, card_width: float) -> None:
        """Play the win effect for a winner seated `at`, with these pictures where it needs cards."""
        if self.pace:
            self._celebrate(self._effect("win"), cards, at, card_width)

    def finish(self) -> None:
        """End everything now: each card is at its pose, and nothing else of ours is in the scene."""
        for animation in list(self._particles):
            self._drop_particles(animation)
        self._sharpening.stop()
        for item in filter(None, [self._hovered, *self._to_sharpen, *self._moves]):
            self.place(item, item.pose)

    def advance(self, milliseconds: int) -> None:
        """Let time pass, and show the frame."""
        for animation in self._running():
            if animation.state() != _STOPPED:
                animation.setCurrentTime(animation.currentTime() + milliseconds)
        self._sharpen_one()

    def _effect(self, moment: Moment) -> Effect | None:
        if self.reduce_motion:
            return None if moment in ("land", "win") else plain_effect(moment)
        return self._effect_set.at(moment)

    def _sound(self, moment: Moment) -> None:
        if sound := self.sound_at(moment):
            self.sounded.emit(sound)

    def _context(self) -> EffectContext:
        self.seed += 1
        return EffectContext(self._scene.sceneRect(), pixel_ratio_of(self._scene), self.seed, self.low_resolution)

    def _is_busy(self, item: CardItem) -> bool:
        return item in self._moves and self._moves[item].busy

    def _running(self) -> list[QAbstractAnimation]:
        animations = (*(move.animation for move in self._moves.values()), *self._particles)
        return [animation for animation in animations if animation.state() != _STOPPED]

    def _start(self, animations: Iterable[QAbstractAnimation], delay: float = 0) -> QAbstractAnimation:
        group = QSequentialAnimationGroup(self)
        if pause := round(delay * self.pace):
            group.addPause(pause)
        for animation in animations:
            group.addAnimation(animation)
        group.start()
        if not self.keeps_time:
            group.pause()
        return group

    def _flights(
        self, effect: Effect, starts: Mapping[CardItem, Pose], after: Flight | None = None
    ) -> dict[CardItem, Flight]:
        """Also starts their particles. A landing comes `after` another flight."""
        group, context, delay = CardGroup(len(starts)), self._context(), after.arrival if after else 0
        try:
            flights = {
                item: Flight(effect, start, item.pose, item.faces, context, group, index)
                for index, (item, start) in enumerate(starts.items())
            }
            shared = GroupParticles(effect, context, group) if effect.props else None
            # Drawing sprites before a card sets off is never seen; drawing them as it lands would be a stumble.
            for emitter in (*effect.emitters, *effect.props) if after else ():
                Sprites(emitter, group.end.width * context.pixel_ratio).draw_all()
        except PictureError as error:
            self._effect_set.give_up(effect, error)
            return self._flights(plain_effect(effect.moment), starts, after)
        is_held = effect.moment == "hover"
        if shared:
            self._start_particles(shared.frame, starts, 0, shared.over, delay)
        for item, flight in flights.items():
            flight.forward = after.forward if after else flight.forward
            if flight.has_particles:
                end = flight.arrival if is_held else flight.over
                self._start_particles(flight.around_card, [item], flight.first_move, end, delay, is_held=is_held)
        return flights

    def _fly(self, item: CardItem, flights: Sequence[Flight], *, busy: bool) -> None:
        first = flights[0]
        animations = [FlightAnimation(item, each, self.pace) for each in flights if each is first or each.moves_card]
        animations[0].stateChanged.connect(lambda: self._piles.lift(item))
        if first.effect.moment == "play":
            animations[0].finished.connect(partial(self._sound, "land"))
        self._note_move(
            item, self._start(animations, first.first_move), busy=busy, is_held=first.effect.moment == "hover"
        )

    def _glide(self, item: CardItem, *, busy: bool) -> None:
        start, end = item.shown, item.pose
        if not self.pace:
            self.place(item, end)
            return
        self._stop(item)
        turns = start.face_up != end.face_up or abs(start.rotation - end.rotation) > _UNSEEN_TURN
        if turns or start.width != end.width:
            self._fly(item, [self._flights(tidying_effect(), {item: start})[item]], busy=busy)
            return
        self._piles.lift(item)
        item.show_at(structs.replace(end, x=start.x, y=start.y), sharp=False)
        self._sharpen_soon(item)
        slide = QPropertyAnimation(item, b"pos")
        slide.setDuration(max(1, round(tidying_effect().duration * self.pace)))
        slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        slide.setEndValue(QPointF(end.x, end.y))
        self._note_move(item, self._start([slide]), busy=busy)

    def _start_hover(self, item: CardItem) -> None:
        if self.pace and (effect := self._effect("hover")):
            self._stop(item, keep_particles=item not in self._moves)
            item.sharpen()
            self._fly(item, [self._flights(effect, {item: item.pose})[item]], busy=False)

    def _note_move(self, item: CardItem, group: QAbstractAnimation, *, busy: bool, is_held: bool = False) -> None:
        self._moves[item] = _Move(group, busy)
        group.finished.connect(partial(self._sharpen_soon if is_held else self._arrive, item))

    def _arrive(self, item: CardItem) -> None:
        animation, was_busy = self._moves.pop(item)
        animation.deleteLater()
        item.show_at(item.pose, sharp=False)
        self._piles.put(item)
        self._sharpen_soon(item)
        if item is self._hovered:
            self._start_hover(item)
        if was_busy and not self.busy:
            self.settled.emit()

    def _stop(self, item: CardItem, *, keep_particles: bool = False) -> None:
        """Take the card, whole and where it is now, from whatever is playing on it."""
        self._to_sharpen.pop(item, None)
        if move := self._moves.pop(item, None):
            move.animation.stop()
            move.animation.deleteLater()
            item.show_at(item.shown, sharp=False)
        for animation, (_, cards) in () if keep_particles else list(self._particles.items()):
            if cards == {item}:
                self._drop_particles(animation)
            cards.discard(item)

    def _sharpen_soon(self, item: CardItem) -> None:
        self._to_sharpen[item] = None
        if self.keeps_time and not self._sharpening.isActive():
            self._sharpening.start()

    def _sharpen_one(self) -> None:
        if self._to_sharpen:
            del self._to_sharpen[item := next(iter(self._to_sharpen))]
            item.sharpen()
        if self._to_sharpen and self.keeps_time:
            self._sharpening.start()

    def _celebrate(self, effect: Effect | None, cards: Sequence[QImage], at: QPointF, card_width: float) -> None:
        if effect is None:
            return
        pose = Pose(at.x(), at.y(), card_width)
        try:
            shared = GroupParticles(effect, self._context(), CardGroup(1, [(pose, pose)]), tuple(cards))
        except PictureError as error:
            self._effect_set.give_up(effect, error)
        else:
            self._start_particles(shared.frame, (), 0, shared.over)

    def _start_particles(
        self,
        draw: Callable[[float], list[Drawable]],
        cards: Iterable[CardItem],
        start: float,
        end: float,
        delay: float = 0,
        *,
        is_held: bool = False,
    ) -> None:
        pool = ItemPool(self._scene)
        group = self._start([FrameAnimation(lambda time: pool.show(draw(time)), start, end, self.pace)], delay + start)
        self._particles[group] = _Particles(pool, set(cards))
        if not is_held:
            group.finished.connect(partial(self._drop_particles, group))

    def _drop_particles(self, animation: QAbstractAnimation) -> None:
        self._particles.pop(animation).pool.show(())
        animation.stop()
        animation.deleteLater()
