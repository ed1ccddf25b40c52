"""Paces the table. It may fall behind the game, and shows the plays between one by one until it has caught up."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import QObject, QTimer, Signal

from gongzhu.animation.card_animator import Flourish
from gongzhu.profiles.settings import HandOrder, Speed
from gongzhu.rules import PIG, SHEEP, TRANSFORMER, Board, Card, View
from gongzhu.skins.parts.effect_sound import Sound
from gongzhu.skins.parts.mix import MOMENTS
from gongzhu.table.arrangement import Snapshot
from gongzhu.table.game import Game
from gongzhu.table.scene import TableScene

PACES: dict[Speed, float] = {"slow": 1.6, "normal": 1, "fast": 0.55, "instant": 0}
_BETWEEN_PLAYS_MS, _LINGER_MS, _BEFORE_RESULT_MS = 140, 650, 500
_USUAL_LAG = 6
"""The most plays that can lie between two turns of one seat. Further behind than that, the table hurries."""
_CAPTURES: dict[Card, tuple[Flourish, Sound]] = {
    PIG: ("pig", "oink"),
    SHEEP: ("sheep", "bleat"),
    TRANSFORMER: ("transformer", "hum"),
}


class Director(QObject):
    shown = Signal()
    """The snapshot has changed, or its cards have all been dealt."""
    sounded = Signal(object)
    deal_ended = Signal()
    """The last trick has been gathered."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.game: Game | None = None
        self.auto_play = False
        self._scene = scene
        self._order: HandOrder = "ascending"
        self.pace = 1.0
        self.has_dealt = self._ended = self._awaits_news = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.step)
        scene.animator.settled.connect(self._pause_when_still)
        scene.animator.sounded.connect(self.sounded)
        scene.pictures.changed.connect(self._deal_when_drawn)

    @property
    def is_behind(self) -> bool:
        snapshot = self._scene.snapshot
        return self.game is not None and snapshot is not None and snapshot.view != self.game.view

    @property
    def is_dealing(self) -> bool:
        return self._scene.snapshot is not None and self._scene.snapshot.dealing

    @property
    def is_idle(self) -> bool:
        return self.has_dealt and not self._pause.isActive() and not self._scene.animator.busy

    def start(self, game: Game) -> None:
        """Put a game on the table, in place of any other. The plays before the person's first are shown."""
        self.stop()
        self.game = game
        self.has_dealt = self._ended = self._awaits_news = False
        game.changed.connect(self._follow_game)
        view = game.view if game.skips_ahead or game.view.board.played_by(0) else _rewound(game.view, 0)
        request = game.request if view == game.view else None
        self._scene.animator.pace = self.pace
        snapshot = Snapshot(view, request, game.open_hands, order=self._order, awaits_exposures=game.awaits_exposures)
        self._scene.stack(structs.replace(snapshot, dealing=True))
        self.shown.emit()
        self._deal_when_drawn()

    def stop(self) -> None:
        self._pause.stop()
        if self.game is not None:
            self.game.changed.disconnect(self._follow_game)
            self.game.close()
        self.game = None

    def configure(self, speed: Speed, order: HandOrder, *, auto_play: bool) -> None:
        self.pace = self._scene.animator.pace = PACES[speed]
        self._order, self.auto_play = order, auto_play
        if not self.pace:
            self._scene.animator.finish()
        if self._scene.snapshot is not None:
            self._show(structs.replace(self._scene.snapshot, order=order))

    def step(self) -> None:
        """End the pause, and do the next thing: gather a trick, show a play, end the deal or let the game move."""
        game, snapshot = self.game, self._scene.snapshot
        self._pause.stop()
        if game is None or snapshot is None or not self.has_dealt:
            return
        if snapshot.lingering and (self.is_behind or not game.holds_trick):
            self._show(structs.replace(snapshot, lingering=False))
        elif self.is_behind:
            self._show_game(game, snapshot, _one_step(snapshot.view, game.view))
        elif snapshot.view.board.is_over:
            if not self._ended:
                self._ended = True
                self.deal_ended.emit()
        elif game.request == "play" and self.auto_play and len(snapshot.choices) == 1:
            game.play(snapshot.choices[0])
        else:
            self._awaits_news = True
            if game.request is None:
                game.advance()

    def _deal_when_drawn(self) -> None:
        if self.game is not None and not self.has_dealt and self._scene.can_deal:
            self.has_dealt = True
            self._sound("deal", "deal")
            self._scene.deal()
            self._pause_when_still()

    def _follow_game(self) -> None:
        game, snapshot = self.game, self._scene.snapshot
        if game is None or snapshot is None:
            return
        view, shown = game.view, snapshot.view.board.plays
        if game.skips_ahead or view == snapshot.view or view.board.plays[: len(shown)] != shown:
            self._show_game(game, snapshot, view)
        elif self._awaits_news or snapshot.request:  # the person's own move never waits
            self._show_game(game, snapshot, _one_step(snapshot.view, view))

    def _show_game(self, game: Game, before: Snapshot, view: View) -> None:
        if view != before.view:
            self._ended = self._awaits_news = False
            self._pause.stop()
        if len(view.board.plays) == len(before.view.board.plays) + 1:
            self._sound("play", "play")
        lag = len(game.view.board.plays) - len(view.board.plays)
        # By the square, so that catching up from any distance takes no longer than a dozen plays.
        self._scene.animator.pace = self.pace * (_USUAL_LAG / max(lag, _USUAL_LAG)) ** 2
        after = before.moved_to(view, game.request if view == game.view else None)
        self._show(structs.replace(after, awaits_exposures=game.awaits_exposures))

    def _show(self, snapshot: Snapshot) -> None:
        before = self._scene.snapshot or snapshot
        self._scene.follow(snapshot)
        self.shown.emit()
        self._announce_captures(before.gathered, snapshot.gathered)
        self._pause_when_still()

    def _pause_when_still(self) -> None:
        snapshot = self._scene.snapshot
        if self.game is None or snapshot is None or not self.has_dealt or self._scene.animator.busy:
            return
        if snapshot.dealing:
            self._show(structs.replace(snapshot, dealing=False))
            return
        if not self._pause.isActive():
            pause = _LINGER_MS if snapshot.lingering else _BETWEEN_PLAYS_MS
            pause = _BEFORE_RESULT_MS if snapshot.gathered.is_over else pause
            self._pause.start(round(pause * self._scene.animator.pace))

    def _announce_captures(self, before: Board, after: Board) -> None:
        if len(after.tricks) != len(before.tricks) + 1:
            return
        trick, layout = after.tricks[-1], self._scene.layout
        had, has = before.scores[trick.winner], after.scores[trick.winner]
        flourishes = [_CAPTURES[card] for card in trick.cards if card in _CAPTURES]
        if has.grand_slam and not had.grand_slam:
            flourishes = [("grand-slam", "win")]
        elif has.all_hearts and not had.all_hearts:
            flourishes = [("all-hearts", "win")]
        self._sound("take", "take")
        for flourish, sound in flourishes:
            self._sound(flourish, sound)
            self._scene.animator.flourish(flourish, layout.tray(trick.winner).center(), layout.card_width)

    def _sound(self, event: str, usual: Sound) -> None:
        own = self._scene.animator.sound_at(event) if event in MOMENTS else None
        self.sounded.emit(own or usual)


def _one_step(shown: View, latest: View) -> View:
    """Exposed cards are a step of their own."""
    return _rewound(latest, len(shown.board.plays) + (shown.board.exposures == latest.board.exposures))


def _rewound(view: View, ply: int) -> View:
    plays = view.board.plays[:ply]
    return View(replace(view.board, plays=plays), 0, view.hand.union(view.board.played_by(0)).difference(plays))
