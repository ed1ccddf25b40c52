"""Paces a game: it lets each move be seen before it asks for the next."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from gongzhu.animation.animator import Flourish
from gongzhu.profiles.settings import HandOrder, Speed
from gongzhu.rules import PIG, SHEEP, TRANSFORMER, Board, Card
from gongzhu.table.arrangement import Snapshot
from gongzhu.table.game import Game
from gongzhu.table.scene import TableScene

PACES: dict[Speed, float] = {"slow": 1.6, "normal": 1, "fast": 0.55, "instant": 0}
_BETWEEN_PLAYS_MS, _LINGER_MS, _BEFORE_RESULT_MS = 140, 650, 500
_CAPTURES: dict[Card, tuple[Flourish, str]] = {
    PIG: ("pig", "oink"),
    SHEEP: ("sheep", "bleat"),
    TRANSFORMER: ("transformer", "hum"),
}


class Director(QObject):
    shown = Signal()
    """The snapshot has changed."""
    sounded = Signal(str)
    deal_ended = Signal()
    """The last trick has been gathered."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.game: Game | None = None
        self.auto_play = False
        self.is_dealing = False
        self._scene = scene
        self._order: HandOrder = "ascending"
        self._dealt = self._ended = False
        self._beat = QTimer(self, singleShot=True)
        self._beat.timeout.connect(self._step)
        scene.animator.settled.connect(self._wait)
        scene.pictures.changed.connect(self._deal_when_drawn)

    @property
    def is_idle(self) -> bool:
        return self._dealt and not self._beat.isActive() and not self._scene.animator.busy

    def start(self, game: Game) -> None:
        """Put a game on the table, in place of any other."""
        self.stop()
        self.game, self.is_dealing = game, True
        self._dealt = self._ended = False
        game.changed.connect(self._follow_game)
        self._scene.stack(Snapshot(game.view, game.request, game.open_hands, order=self._order))
        self.shown.emit()
        self._deal_when_drawn()

    def stop(self) -> None:
        self._beat.stop()
        if self.game is not None:
            self.game.changed.disconnect(self._follow_game)
            self.game.close()
        self.game = None

    def configure(self, speed: Speed, order: HandOrder, *, auto_play: bool) -> None:
        self._scene.animator.pace = PACES[speed]
        self._order, self.auto_play = order, auto_play
        if self._scene.snapshot is not None:
            self.show(replace(self._scene.snapshot, order=order))

    def show(self, snapshot: Snapshot) -> None:
        self._scene.follow(snapshot)
        self.shown.emit()
        self._wait()

    def _deal_when_drawn(self) -> None:
        if self.game is not None and not self._dealt and self._scene.can_deal:
            self._dealt = True
            self.sounded.emit("deal")
            self._scene.deal()
            self._wait()

    def _follow_game(self) -> None:
        game, before = self.game, self._scene.snapshot
        if game is None or before is None:
            return
        view = game.view
        one_more = len(view.board.plays) == len(before.view.board.plays) + 1
        if one_more:
            self.sounded.emit("play")
        same_cards = view.board.plays == before.view.board.plays
        lingering = before.lingering if same_cards else one_more and not view.board.trick.cards
        after = Snapshot(view, game.request, game.open_hands, lingering, self._order)
        if before.focus is not None:
            after = replace(after, focus=_nearest(before.focus, before, after))
        self._ended = False
        self._beat.stop()
        self.show(after)
        self._mark_captures(before.gathered, after.gathered)

    def _wait(self) -> None:
        snapshot = self._scene.snapshot
        if self.game is None or snapshot is None or not self._dealt or self._scene.animator.busy:
            return
        self.is_dealing = False
        if not self._beat.isActive():
            pause = _LINGER_MS if snapshot.lingering else _BETWEEN_PLAYS_MS
            pause = _BEFORE_RESULT_MS if snapshot.gathered.is_over else pause
            self._beat.start(round(pause * self._scene.animator.pace))

    def _step(self) -> None:
        game, snapshot = self.game, self._scene.snapshot
        if game is None or snapshot is None or self._scene.animator.busy:
            return
        if snapshot.lingering:
            self.show(replace(snapshot, lingering=False))
            self._mark_captures(snapshot.gathered, snapshot.view.board)
        elif snapshot.view.board.is_over:
            if not self._ended:
                self._ended = True
                self.deal_ended.emit()
        elif game.request is None:
            game.advance()
        elif game.request == "play" and self.auto_play and len(snapshot.choices) == 1:
            game.play(snapshot.choices[0])

    def _mark_captures(self, before: Board, after: Board) -> None:
        if len(after.tricks) != len(before.tricks) + 1:
            return
        trick, layout = after.tricks[-1], self._scene.layout
        had, has = before.scores[trick.winner], after.scores[trick.winner]
        marks = [_CAPTURES[card] for card in trick.cards if card in _CAPTURES]
        if has.grand_slam and not had.grand_slam:
            marks = [("grand-slam", "win")]
        elif has.all_hearts and not had.all_hearts:
            marks = [("all-hearts", "win")]
        self.sounded.emit("take")
        for flourish, sound in marks:
            self.sounded.emit(sound)
            self._scene.animator.flourish(flourish, layout.tray(trick.winner).center(), layout.card_width)


def _nearest(focus: Card, before: Snapshot, after: Snapshot) -> Card | None:
    """The keyboard's focus stays where it was, or moves to the closest card that can be chosen."""
    place, hand = before.hand.index(focus), after.hand
    return min(after.choices or hand, key=lambda card: abs(hand.index(card) - place), default=None)
