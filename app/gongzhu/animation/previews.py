"""Stills of effects. They use only images, so they may be drawn on any thread."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage

from gongzhu.animation.card_art import HIDDEN, CardFrame, Faces, centre_of, moving_image, resting_frame
from gongzhu.animation.drawables import Drawable, PlacedImage, paint_drawables
from gongzhu.animation.effect_context import EffectContext
from gongzhu.animation.flight_frames import CardGroup, Flight
from gongzhu.animation.geometry import Course
from gongzhu.animation.group_particles import GroupParticles
from gongzhu.animation.preview_layout import preview_layout
from gongzhu.qt.images import blank, painting
from gongzhu.render.cards import render_card
from gongzhu.render.previews import contact_sheet
from gongzhu.rules import parse_cards
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.layers import BACK

STRIP_FRAMES = 8
_FRAME = QSize(320, 260)
_FELT = "#1f5a43"
_GHOSTS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)


class EffectFrames:
    """An effect on a small table, of which any frame can be drawn."""

    def __init__(self, effect: Effect, fronts: Sequence[QImage], back: QImage, size: QSize) -> None:
        """Raises `PictureError`."""
        self.effect = effect
        journeys = preview_layout(effect.moment, size.toSizeF())
        context, group = EffectContext(QRectF(0, 0, size.width(), size.height())), CardGroup(len(journeys))
        self._cards: list[tuple[Flight, Faces]] = []
        if not effect.moves_cards:
            group.journeys += journeys
        else:
            for index, (start, end) in enumerate(journeys):
                faces = Faces(fronts[sum(divmod(index, 4)) % len(fronts)], back)
                self._cards.append((Flight(effect, start, end, faces, context, group, index), faces))
        self._group_particles = GroupParticles(effect, context, group, fronts)
        self.length = effect.showing_time(len(self._cards))

    def drawables(self, time: float) -> list[Drawable]:
        drawables = self._group_particles.frame(time)
        resting = set()
        for flight, faces in self._cards:
            frame = flight.card_at(time)
            frame.decoration = HIDDEN if frame.decoration == HIDDEN else flight.on_card(time)
            if time < flight.first_move:
                if (flight.start.x, flight.start.y) in resting:
                    continue
                resting.add((flight.start.x, flight.start.y))
                frame = resting_frame(flight.start)
            elif time > flight.arrival:
                frame = resting_frame(flight.end)
            drawables += filter(None, [_placed(frame, faces), *flight.around_card(time)])
        return drawables

    def course_of(self, field: str) -> Course | None:
        """For no field, the first card's. For `emitters.N` or `props.N`, that one's first particle's."""
        kind, _, place = field.partition(".")
        if kind == "props" and place.isdigit():
            return self._group_particles.systems[int(place)].course()
        if not self._cards:
            return None
        flight = self._cards[0][0]
        if kind == "emitters" and place.isdigit() and (course := flight.systems[int(place)].course()):
            return course._replace(start=flight.departure + course.start)
        return None if field else flight.course()

    def ghosts(self) -> list[Drawable]:
        """Faint copies along the first card's way, as in a long exposure."""
        flight, faces = self._cards[0]
        images = (_placed(flight.card_at(flight.arrival * share), faces) for share in _GHOSTS)
        return [placed._replace(opacity=placed.opacity * 0.17, z=-1) for placed in images if placed]


def strip(effect: Effect, deck: Deck) -> QImage:
    """Eight frames, side by side. Raises `PictureError`."""
    fronts = [render_card(deck, card, 130) for card in parse_cards("HK SQ DJ CT SA")]
    frames = EffectFrames(effect, fronts, render_card(deck, BACK, 130), _FRAME)
    # A play is over when its card is, and the sparks that it leaves say little.
    length = min(frames.length, effect.duration * 1.05) if effect.moment == "play" else frames.length
    times = [length * (frame + 0.5) / STRIP_FRAMES for frame in range(STRIP_FRAMES)]
    return contact_sheet([_drawn(frames.drawables(time), _FRAME, _FELT) for time in times], STRIP_FRAMES, gap=4)


def thumbnail(effect: Effect, front: QImage, back: QImage, size: QSize) -> QImage:
    """One telling frame, on a clear ground. Raises `PictureError`."""
    frames = EffectFrames(effect, [front], back, size)
    if effect.moment == "play":
        return _drawn([*frames.ghosts(), *frames.drawables(effect.duration * effect.poster)], size)
    ghosts = frames.ghosts()[:1] if effect.moment == "hover" else []
    return _drawn([*ghosts, *frames.drawables(frames.length * effect.poster)], size)


def _placed(frame: CardFrame, faces: Faces) -> PlacedImage | None:
    picture, geometry = faces.showing(frame.face_up), frame.geometry
    if picture is None or frame.decoration.is_hidden or geometry.opacity <= 0 or geometry.width <= 0:
        return None
    image, pixels = moving_image(frame, picture, 1)
    return PlacedImage(image, geometry.transform(pixels, centre_of(image)), geometry.opacity, frame.z)


def _drawn(drawables: Sequence[Drawable], size: QSize, ground: str = "transparent") -> QImage:
    image = blank(size.width(), size.height(), ground)
    with painting(image) as painter:
        paint_drawables(painter, drawables)
    return image
