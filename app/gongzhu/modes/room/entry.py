"""Getting a seat: opening a room, joining one, or returning to one."""

import secrets
from collections.abc import Callable
from functools import partial
from http import HTTPStatus

from PySide6.QtCore import QObject, Signal

from gongzhu.base.messages import Message
from gongzhu.client.connection import Client, ServerError
from gongzhu.client.hosting import Host
from gongzhu.client.versions import check_version
from gongzhu.modes.account import Account
from gongzhu.modes.account_lookup import AccountLookup
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.room.cleanup import clean_up_seat
from gongzhu.modes.room.seats import StoredSeat
from gongzhu.protocol.invitations import Invitation
from gongzhu.protocol.ranked import Naming
from gongzhu.protocol.rooms import GuestSeating, Joining, Opening, RoomState


class RoomEntry(QObject):
    """Each attempt ends in one signal. Another after a lost answer gets the same room or seat."""

    seated = Signal(StoredSeat)
    failed = Signal(Message)

    def __init__(self, parent: QObject, active: ActiveProfile, host: Host) -> None:
        super().__init__(parent)
        self._active, self._host = active, host
        self._key = secrets.token_urlsafe(24)
        self._when_serving: Callable[[Account], object] | None = None
        host.began.connect(self._enter_own_server)
        host.failed.connect(self._hosting_failed)

    def open_here(self, name: str, *, is_new_name: bool) -> None:
        self._serve(name, partial(self._sign_up, name, is_new_name))

    def open_on(self, account: Account, *, is_here: bool = False) -> None:
        """The profile must have joined the server."""
        client, opening = account.client(self), Opening(rules=self._active.settings.rules, key=self._key)

        def opened(state: RoomState) -> None:
            if member := account.membership:
                self._sit(
                    partial(StoredSeat.take, self._active, account.endpoint, state.code, member.token, is_here=is_here)
                )

        ask = partial(client.ask, "POST /v1/rooms", RoomState.model_validate_json, opened, self._fail, opening)
        check_version(client, ask, self._fail)

    def join(self, invitation: Invitation, name: str) -> None:
        """As a guest, so that joining a room signs nobody up for anything."""
        AccountLookup(
            self, self._active, invitation, partial(self._ask_for_seat, invitation.code or "", name), self._fail
        )

    def return_to(self, seat: StoredSeat, name: str) -> None:
        if seat.is_on_this_computer:
            self._serve(name, lambda account: self.seated.emit(seat.moved_to(account.endpoint)))
        else:
            self.seated.emit(seat)

    def _serve(self, name: str, then: Callable[[Account], object]) -> None:
        self._when_serving = then
        if self._host.is_serving:
            self._enter_own_server()
        else:
            self._host.start(name)

    def _enter_own_server(self) -> None:
        then, self._when_serving = self._when_serving, None
        if then is not None:
            AccountLookup(self, self._active, self._host.own_invitation, then, self._fail)

    def _hosting_failed(self, cause: Message) -> None:
        if self._when_serving is not None:
            self._when_serving = None
            self.failed.emit(cause)

    def _sign_up(self, name: str, is_new_name: bool, account: Account) -> None:
        """On this computer's own server, which may have lost its players since the last time."""
        client, member = account.client(self), account.membership

        def named(naming: Naming) -> None:
            account.rename(naming.name)
            self.open_on(account, is_here=True)

        def not_named(error: ServerError) -> None:
            if error.status == HTTPStatus.UNAUTHORIZED:
                account.forget()
                self._sign_up(name, is_new_name, account)
            else:
                self._fail(error)

        if member is None:
            account.sign_up(client, name, partial(self.open_on, account, is_here=True), self._fail)
        else:
            naming = Naming(name=name if is_new_name else member.name)
            client.ask("PATCH /v1/players/me", Naming.model_validate_json, named, not_named, naming)

    def _ask_for_seat(self, code: str, name: str, account: Account) -> None:
        endpoint, held = account.endpoint, StoredSeat.held(self._active)

        def seated(seating: GuestSeating) -> None:
            self._sit(partial(StoredSeat.take, self._active, endpoint, code, seating.token, is_here=False))

        def ask() -> None:
            joining = Joining(name=name, key=self._key)
            route = f"POST /v1/rooms/{code}/seats"
            Client(self, endpoint).ask(route, GuestSeating.model_validate_json, seated, self._fail, joining)

        def not_seated(error: ServerError) -> None:
            (ask if error.reason == "no-seat" else partial(self._fail, error))()

        if held is not None and (held.endpoint.id, held.code) == (endpoint.id, code):
            seat = held.moved_to(endpoint)
            seat.client(self).ask(f"GET /v1/rooms/{code}", bytes, lambda _: self.seated.emit(seat), not_seated)
        else:
            ask()

    def _sit(self, take: Callable[[], StoredSeat]) -> None:
        """A profile has one seat at a time."""
        if (earlier := StoredSeat.held(self._active)) is not None:
            earlier.give_up()
            clean_up_seat(self._active, earlier)
        self.seated.emit(take())

    def _fail(self, error: ServerError) -> None:
        self.failed.emit(error.message)
