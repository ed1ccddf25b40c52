"""A match with friends, which a server deals and scores."""

from functools import partial

from PySide6.QtCore import Signal

from gongzhu.base.messages import Message, tr
from gongzhu.client.connection import ServerError
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.mode import Choice, Command, Confirmation, Failure, Mode, TableMessage
from gongzhu.modes.occupants import Occupant
from gongzhu.modes.room.cleanup import clean_up_seat
from gongzhu.modes.room.connection import RoomConnection, means_no_seat
from gongzhu.modes.room.deals import RoomDeals
from gongzhu.modes.room.game import RoomGame
from gongzhu.modes.room.people import room_occupants, seat_name
from gongzhu.modes.room.seats import StoredSeat
from gongzhu.protocol.room_wording import sayings
from gongzhu.protocol.rooms import AboutDeal, Joining, RoomDeal, RoomState, SeatState
from gongzhu.qt.wording import listed, match_lines, preset_names
from gongzhu.rules import Board, Length, Match


class RoomMode(Mode):
    """Stopping keeps the seat, and only the command `leave` gives it up. In the lobby there is no `game`."""

    room_changed = Signal()
    stopped = Signal()

    game: RoomGame

    def __init__(self, active: ActiveProfile, seat: StoredSeat) -> None:
        super().__init__(active)
        self.seat = seat
        self.state: RoomState | None = None
        """The latest, once the finished deals of its match have been fetched."""
        self._table: RoomState
        """The latest that had a deal."""
        self._number = 0
        self._earlier: tuple[Board, ...] = ()
        self._is_fetching = self._is_result_shown = self._is_rewound = False
        client = seat.client(self)
        self._deals = RoomDeals(active, seat, client)
        self.connection = RoomConnection(self, client, seat.code)
        self.connection.changed.connect(self._catch_up)
        self.connection.rewound.connect(self._rewind)
        self.connection.retry_cause_changed.connect(self._follow_retry_cause)
        self.connection.interrupted.connect(self._stop_fetching)
        self.connection.refused.connect(self._refused)
        self.connection.lost.connect(self._lose)

    def start(self) -> None:
        self.connection.open()
        self._tell_status()

    def stop(self) -> None:
        self.connection.close()
        self.stopped.emit()

    @property
    def is_host(self) -> bool:
        return self.state is not None and self.state.seat == self.state.host

    @property
    def is_in_lobby(self) -> bool:
        return self.state is None or self.state.deal is None

    @property
    def is_serving_others(self) -> bool:
        people = [each for each in self.state.seats if each.kind == "person"] if self.state else []
        return self.seat.is_on_this_computer and len(people) > 1

    @property
    def match(self) -> Match:
        board = self.game.view.board
        return Match(board.rules, (*self._earlier, board) if board.is_over else self._earlier)

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        return room_occupants(self._table, self._active.settings.south)

    def can_edit_seat(self, seat: int) -> bool:
        return seat == 0

    @property
    def cost_of_leaving(self) -> Confirmation | None:
        text = tr("Your friends will have to wait, or play on without you. “Play with friends” brings you back.")
        return Confirmation(tr("Step away from the room?"), text, tr("Step away"))

    @property
    def cost_of_giving_up_seat(self) -> Confirmation | None:
        costs = []
        if self.state is not None and self.state.stage not in ("lobby", "standings"):
            costs.append(tr("A computer player takes your seat for the rest of the match."))
        if self.is_serving_others:
            costs.append(tr("The room is on this computer, so the others can play on only while the game stays open."))
        return Confirmation(tr("Leave the room?"), "\n\n".join(costs), tr("Leave")) if costs else None

    def commands(self) -> dict[str, Command]:
        commands = {"leave": Command(self.leave, self.cost_of_giving_up_seat)}
        if self.is_in_lobby:
            return commands
        about = AboutDeal(deal=self._number)
        commands["come-back"] = Command(self.come_back)
        if self.game.view.board.is_over:
            commands["next"] = Command(partial(self.connection.send, "POST", "/ready", about))
        if self.is_host and self._table.stage == "standings":
            commands["lobby"] = Command(partial(self.connection.send, "POST", "/lobby", about))
        if (absent := self._holding_up) is not None:
            commands["replace"] = Command(partial(self.connection.send, "DELETE", f"/people/{absent.id}"))
        return commands

    def caption(self, gathered: Board) -> list[str]:
        title = tr("With friends  ·  {rules}", rules=preset_names()[gathered.rules.preset])
        return [title, *match_lines(Match(gathered.rules, self._earlier), gathered)]

    def message(self, gathered: Board) -> TableMessage | None:
        if self.game.view.board.is_over:
            return None
        if self._own_seat.stand_in:
            text = tr("Your time ran out. Play a card, or press the button, to take your hand back.")
            return TableMessage(text, tr("A computer is playing for you"), (Choice(tr("I’m back"), "come-back"),))
        if (absent := self._holding_up) is not None:
            text = tr("You can wait, or give the seat to a computer player for the rest of the match.")
            choices = (Choice(tr("Seat a computer"), "replace"),)
            return TableMessage(text, tr("{name} is away", name=absent.name), choices, has_main_choice=False)
        return None

    def follow_table(self, gathered: Board) -> None:
        self._is_result_shown = gathered.is_over
        self._tell_status()

    def result_choices(self) -> list[Choice]:
        if self._own_seat.ready:
            main = tr("Waiting…")
        else:
            main = tr("Rematch") if self.match.is_over else tr("Ready for the next deal")
        return [
            *([Choice(tr("Score sheet"), "scores")] if self.match.rules.length is not Length.ONE_DEAL else []),
            Choice(tr("Leave the room"), "leave"),
            *([Choice(tr("Back to the lobby"), "lobby")] if "lobby" in self.commands() else []),
            Choice(main, "next"),
        ]

    def come_back(self) -> None:
        self.connection.send("POST", "/seats", Joining())

    def leave(self) -> None:
        self.connection.close()
        self.seat.give_up()
        clean_up_seat(self._active, self.seat)
        self.left.emit()

    @property
    def _own_seat(self) -> SeatState:
        return self._table.seats[self._table.seat or 0]

    @property
    def _holding_up(self) -> SeatState | None:
        """For the host: someone who is away, with no time limit to end the wait."""
        state = self._table
        waited_for = (state.seats[seat] for seat in state.waiting_for if self.is_host and state.turn_seconds is None)
        return next((each for each in waited_for if each.away), None)

    def _catch_up(self) -> None:
        """The table never sees a deal end before it can be paid for, nor a match without its earlier deals."""
        if (state := self.connection.state) is None or self._is_fetching:
            return
        if state.deal is not None and state.results:
            last = state.deal.number - (state.deal.scores is None)
            if not self._deals.has(last):
                self._is_fetching = True
                self._deals.fetch(last, self._fetched, self.connection.fail)
                return
        self._show(state)

    def _rewind(self) -> None:
        self._is_rewound = True
        self._deals.forget()

    def _stop_fetching(self) -> None:
        self._is_fetching = False

    def _fetched(self) -> None:
        self._is_fetching = False
        self._catch_up()

    def _show(self, state: RoomState) -> None:
        before, self.state = self.state, state
        if before is None or before.stage != state.stage:
            self.seat.note_visit()
            on_table = state.deal.number if state.deal else None
            self._deals.collect(number for number in self.seat.unpaid if number != on_table)
        if state.deal is not None:
            self._follow_deal(state, state.deal)
        if before is not None:
            self._pass_on_news(before, state)
        elif state.seats[state.seat or 0].stand_in:
            self.come_back()
        self._tell_status()
        self.room_changed.emit()

    def _follow_deal(self, state: RoomState, deal: RoomDeal) -> None:
        is_new, is_over = deal.number != self._number or self._is_rewound, deal.scores is not None
        self._table, self._number, self._is_rewound = state, deal.number, False
        if is_new:
            self._earlier = self._deals.boards(deal.number - 1) if len(state.results) > is_over else ()
            self.reward, self._is_result_shown = None, False
            self.seat.begin(deal.number)
        if is_over and self.reward is None:
            self.reward = self._deals.pay(deal.number)
        if is_new:
            self.game = RoomGame(
                self.connection, state.rules, state.seat or 0, deal, is_exposing=state.stage == "exposing"
            )
            self.game.skips_ahead = is_over
            self.started.emit()
        else:
            self.game.follow(deal, is_exposing=state.stage == "exposing")
            self.changed.emit()

    def _pass_on_news(self, before: RoomState, state: RoomState) -> None:
        if state.deal is None or before.deal is None:
            return
        for seat, (was, now) in enumerate(zip(before.seats, state.seats, strict=True)):
            is_heard = seat == state.seat or not self._active.settings.mute_phrases
            if (
                now.said
                and now.said.version > before.version
                and is_heard
                and (words := sayings().get(now.said.phrase))
            ):
                self.said.emit((seat - (state.seat or 0)) % 4, words)
            if was.kind == "person" and now.kind == "computer":
                self._active.noticed.emit(Message("{name} has left, and a computer takes the seat.", name=was.name))

    def _follow_retry_cause(self) -> None:
        self._tell_status()
        self.room_changed.emit()

    def _tell_status(self) -> None:
        if (status := self._status()) != self.status:
            self._set_status(status)

    def _status(self) -> str:
        if (state := self.state) is None or self.connection.retry_cause is not None:
            return tr("Connection lost. Trying again…") if self.connection.retry_cause else tr("Connecting…")
        names = listed([seat_name(state, seat) for seat in state.waiting_for if seat != state.seat])
        if state.stage == "exposing" and self.game.request is None and names:
            return tr("Waiting for {names} to expose", names=names)
        if state.stage in ("results", "standings") and self._is_result_shown:
            ready = listed([each.name for each in state.seats if each.ready])
            waiting = (
                tr("Waiting for {names}", names=names) if self._own_seat.ready else tr("Ready: {names}", names=ready)
            )
            hurry = [tr("The next deal starts within a minute")] if state.seconds_left is not None else []
            return "  ·  ".join([waiting, *hurry]) if ready else ""
        return ""

    def _refused(self, error: ServerError) -> None:
        if error.reason in ("illegal-card", "cannot-expose", "not-asked"):
            self.game.take_back()
        if error.reason not in ("moved-on", "not-asked") and error.status is not None and not self.is_in_lobby:
            self._active.noticed.emit(error.message)

    def _lose(self, error: ServerError) -> None:
        if means_no_seat(error):
            self.seat.give_up()
            clean_up_seat(self._active, self.seat)
        causes = {"no-room": tr("The room has closed."), "no-seat": tr("You no longer have a seat in this room.")}
        self.failed.emit(
            Failure(tr("You are out of the room"), causes.get(error.reason or "") or error.message.translated())
        )
