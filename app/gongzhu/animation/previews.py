"""Stills of effects. They use only images, so they may be drawn on any thread."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage

from gongzhu.animation.card_art import Faces, card_stamp, resting_look
from gongzhu.animation.effect_context import EffectContext
from gongzhu.animation.flight import Flight, Group
from gongzhu.animation.marks import Mark, paint_marks
from gongzhu.animation.preview_layout import preview_layout
from gongzhu.animation.props import Props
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


class Film:
    """An effect on a small table, of which any frame can be drawn."""

    def __init__(self, effect: Effect, fronts: Sequence[QImage], back: QImage, size: QSize) -> None:
        """Raises `PictureError`."""
        journeys = preview_layout(effect.moment, size.toSizeF())
        context, group = EffectContext(QRectF(0, 0, size.width(), size.height())), Group(len(journeys))
        self._cards: list[tuple[Flight, Faces]] = []
        if effect.moment == "win":
            group.journeys += journeys
        else:
            for index, (start, end) in enumerate(journeys):
                faces = Faces(fronts[sum(divmod(index, 4)) % len(fronts)], back)
                self._cards.append((Flight(effect, start, end, faces, context, group, index), faces))
        self._props = Props(effect, context, group, fronts)
        self.length = effect.showing_time(len(self._cards))

    def marks(self, time: float) -> list[Mark]:
        marks = self._props.frame(time)
        resting = set()
        for flight, faces in self._cards:
            look, around = flight.frame(time)
            if flight.is_waiting(time):
                if (flight.start.x, flight.start.y) in resting:
                    continue
                resting.add((flight.start.x, flight.start.y))
                look = resting_look(flight.start)
            elif time > flight.arrival:
                look = resting_look(flight.end)
            marks += filter(None, [card_stamp(look, faces, 1), *around])
        return marks

    def ghosts(self) -> list[Mark]:
        """Faint copies along the first card's way, as in a long exposure."""
        flight, faces = self._cards[0]
        stamps = (card_stamp(flight.look(flight.arrival * share), faces, 1) for share in _GHOSTS)
        return [stamp._replace(opacity=stamp.opacity * 0.17, z=-1) for stamp in stamps if stamp]


def strip(effect: Effect, deck: Deck) -> QImage:
    """Eight frames, side by side. Raises `PictureError`."""
    fronts = [render_card(deck, card, 130) for card in parse_cards("HK SQ DJ CT SA")]
    film = Film(effect, fronts, render_card(deck, BACK, 130), _FRAME)
    # A play is over when its card is, and the sparks that it leaves say little.
    length = min(film.length, effect.duration * 1.05) if effect.moment == "play" else film.length
    times = [length * (frame + 0.5) / STRIP_FRAMES for frame in range(STRIP_FRAMES)]
    return contact_sheet([_drawn(film.marks(time), _FRAME, _FELT) for time in times], STRIP_FRAMES, gap=4)


def thumbnail(effect: Effect, front: QImage, back: QImage, size: QSize) -> QImage:
    """One telling frame, on a clear ground. Raises `PictureError`."""
    film = Film(effect, [front], back, size)
    if effect.moment == "play":
        return _drawn([*film.ghosts(), *film.marks(effect.duration * effect.poster)], size)
    ghosts = film.ghosts()[:1] if effect.moment == "hover" else []
    return _drawn([*ghosts, *film.marks(film.length * effect.poster)], size)


def _drawn(marks: Sequence[Mark], size: QSize, ground: str = "transparent") -> QImage:
    image = blank(size.width(), size.height(), ground)
    with painting(image) as painter:
        paint_marks(painter, marks)
    return image
