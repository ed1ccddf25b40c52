"""An effect: how cards move at one moment of the game, and what is seen around them. See docs/effects.md."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from gongzhu.base.messages import Message
from gongzhu.skins.parts.effect_parts import LONGEST_TIME, STILL, Emitter, Motion, Pieces, Time, Trail
from gongzhu.skins.parts.effect_sound import EffectSound
from gongzhu.skins.parts.mix import Moment
from gongzhu.skins.parts.part import Fraction, Part


class EffectLimits(NamedTuple):
    cards: int
    """How many move together."""
    moving: int
    """The time by which they are all at rest."""
    showing: int
    """The time by which the last particle is gone."""
    particles: int
    """Particles, pieces and trails, of all the cards together."""


LIMITS: dict[Moment, EffectLimits] = {
    "deal": EffectLimits(52, 3000, 3500, 260),
    "play": EffectLimits(1, 500, 1100, 90),
    "land": EffectLimits(1, 200, 1100, 90),
    "take": EffectLimits(4, 1100, 1600, 240),
    "hover": EffectLimits(1, 4000, 4000, 90),
    "win": EffectLimits(0, 6000, 6000, 700),
    "pig": EffectLimits(0, 2500, 2500, 240),
    "sheep": EffectLimits(0, 2500, 2500, 240),
}
FLASHES_A_SECOND = 3
MOST_IMAGES = 64
LARGEST_AREA = 80
"""In squares of a card's width."""
_LARGE_SPRITE = 2


class Effect(Part):
    kind = "effects"
    fallback_id = "glide"

    moment: Moment
    duration: Annotated[int, Meta(ge=50, le=LONGEST_TIME)]
    """How long one card moves."""
    delay: Time = 0
    stagger: Time = 0
    """The time from one card's start to the next's."""
    packet: Annotated[int, Meta(ge=1, le=13)] = 1
    """In a deal, each seat gets this many cards at a time."""
    motion: Motion = STILL
    formation: Motion | None = None
    """What the cards do together, from the first moment to the last. Each leaves from its place in it."""
    emitters: Annotated[tuple[Emitter, ...], Meta(max_length=16)] = ()
    """Played for each card, from when it starts."""
    props: Annotated[tuple[Emitter, ...], Meta(max_length=24)] = ()
    """Played once for the whole group."""
    trails: Annotated[tuple[Trail, ...], Meta(max_length=4)] = ()
    pieces: Pieces | None = None
    sound: EffectSound | None = None
    """Heard in place of the moment's usual sound."""
    poster: Fraction = 0.5
    """When the still for a gallery is taken, as a share of the whole."""

    @property
    def moves_cards(self) -> bool:
        return LIMITS[self.moment].cards > 0

    def start_of(self, index: int) -> float:
        """When a card of the group sets off."""
        if self.packet == 1:
            return self.delay + index * self.stagger
        lap, place = divmod(index // 4, self.packet)
        return self.delay + ((lap * 4 + index % 4) * self.packet + place / 3) * self.stagger

    def moving_time(self, count: int) -> float:
        """When the last of `count` cards is at rest."""
        return max(map(self.start_of, range(count)), default=0) + self.duration

    @property
    def card_time(self) -> int:
        """From one card's start until nothing of it is left to show."""
        trails = (self.duration + trail.length for trail in self.trails)
        return max([self.duration, *trails, *(emitter.end for emitter in self.emitters)])

    def showing_time(self, count: int) -> float:
        return max([self.moving_time(count) - self.duration + self.card_time, *(prop.end for prop in self.props)])

    def __post_init__(self) -> None:
        super().__post_init__()
        limits = LIMITS[self.moment]
        if not limits.cards and (self.emitters or self.trails or self.pieces):
            raise ValueError(Message("this moment moves no card, so it can have only props"))
        if any(prop.layer in ("face", "erase") for prop in self.props):
            raise ValueError(Message("a prop belongs to no card, so it cannot be on the face or erase it"))
        if self.moving_time(limits.cards) > limits.moving:
            raise ValueError(Message("cards must be at rest within {time} ms", time=limits.moving))
        if self.showing_time(limits.cards) > limits.showing:
            raise ValueError(Message("everything must be gone within {time} ms", time=limits.showing))
        pieces = self.pieces.columns * self.pieces.rows if self.pieces else 0
        each = pieces + len(self.trails) + sum(emitter.count for emitter in self.emitters)
        if each * limits.cards + sum(prop.count for prop in self.props) > limits.particles:
            raise ValueError(Message("it can have {count} particles and pieces at most", count=limits.particles))
        emitters = (*self.emitters, *self.props)
        images = {(sprite, ink, each.peak_size) for each in emitters for sprite in each.sprites for ink in each.inks}
        if len(images) > MOST_IMAGES or sum(size**2 for _, _, size in images) > LARGEST_AREA:
            raise ValueError(
                Message(
                    "its sprites, in all their inks, must fit {count} images and {area} squares",
                    count=MOST_IMAGES,
                    area=LARGEST_AREA,
                )
            )
        if self._flashes():
            raise ValueError(Message("nothing may flash more than {count} times a second", count=FLASHES_A_SECOND))

    def _flashes(self) -> bool:
        emitters = (*self.emitters, *self.props)
        timed = [(self.motion, self.duration), *((emitter.motion, emitter.life) for emitter in emitters)]
        if self.pieces:
            timed.append((self.pieces.motion, self.duration))
        if self.formation:
            timed.append((self.formation, round(self.moving_time(LIMITS[self.moment].cards))))
        return any(_blinks(motion, time) for motion, time in timed) or any(map(_strobes, emitters))


class FlourishEffect(Effect):
    """The game's own effect for a capture. It is played as a win is, and is no part of a skin."""

    kind = "flourishes"
    fallback_id = "pig"


def _blinks(motion: Motion, time: int) -> bool:
    """Whether the opacity rises by a third and falls again too often in some second."""
    for track in filter(None, (each.opacity for each in (motion, *motion.vary))):
        peaks, rising, extreme = [], True, track(0)
        for now in range(0, time + 10, 10):
            value = track(now / time)
            if (value > extreme) == rising:
                extreme = value
            elif abs(value - extreme) > 1 / 3:
                peaks += [now] if rising else []
                rising, extreme = not rising, value
        if any(late - early < 1000 for early, late in zip(peaks, peaks[FLASHES_A_SECOND:], strict=False)):
            return True
    return False


def _strobes(emitter: Emitter) -> bool:
    """Whether large sprites come and go too often, with gaps between them."""
    bursts = -(-emitter.count // emitter.burst)
    if emitter.size < _LARGE_SPRITE or bursts <= FLASHES_A_SECOND:
        return False
    return emitter.life < emitter.period / (bursts - 1) < 1000 / FLASHES_A_SECOND
