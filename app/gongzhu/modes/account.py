"""A profile's dealings with one server: who they are there, and the deals that they are owed coins for."""

import secrets
from collections.abc import Callable

from PySide6.QtCore import QObject

from gongzhu.client.address import DEFAULT_ADDRESS
from gongzhu.client.connection import Client, Failed
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.settings import Membership
from gongzhu.protocol.invitations import Endpoint
from gongzhu.protocol.ranked import NewPlayer, SigningUp


def endpoint_of(member: Membership) -> Endpoint:
    return Endpoint(member.server, member.pin, member.key)


class Account:
    """A token is only ever paired with its own server: the same pin or, where there is none, the same address.

    `server` is an endpoint, or the `id` of one that the profile has joined. Without it, it is the leaderboard's server.
    """

    def __init__(self, active: ActiveProfile, server: Endpoint | str | None = None) -> None:
        self._active = active
        if server is None:
            server = DEFAULT_ADDRESS if active.settings.server is None else active.settings.server
        if isinstance(server, str):
            joined = (each for each in map(endpoint_of, active.settings.memberships) if each.id == server)
            server = next(joined, Endpoint(server if "://" in server else ""))
        self.endpoint, self.address = server, server.address

    @property
    def membership(self) -> Membership | None:
        return next((each for each in self._active.settings.memberships if self._is_here(each)), None)

    def client(self, parent: QObject) -> Client:
        return Client(parent, self.endpoint, self.membership.token if self.membership else "")

    def sign_up(self, client: Client, name: str, done: Callable[[], object], failed: Failed) -> None:
        """Another try after a lost answer gets the same player, and leaves none behind whose token nobody has."""

        def joined(player: NewPlayer) -> None:
            self._active.sign_up_keys.pop(self.endpoint.id, None)
            self.adopt(Membership(server=self.address, name=name, token=player.token))
            done()

        key = self._active.sign_up_keys.setdefault(self.endpoint.id, secrets.token_urlsafe(32))
        client.ask("POST /v1/players", NewPlayer.model_validate_json, joined, failed, SigningUp(name=name, key=key))

    def adopt(self, member: Membership) -> None:
        """Store the membership as being with this server, at its present address and with its present key."""
        moved = member.but(server=self.address, pin=self.endpoint.pin, key=self.endpoint.key)
        if moved != self.membership:
            others = (each for each in self._active.settings.memberships if each != member and not self._is_here(each))
            self._active.change(memberships=(*others, moved))

    def rename(self, name: str) -> None:
        if self.membership and self.membership.name != name:
            self._store(self.membership.but(name=name))

    def forget(self) -> None:
        self._store()

    @property
    def unpaid(self) -> tuple[str, ...]:
        return self.membership.unpaid if self.membership else ()

    def begin(self, deal_id: str) -> None:
        """Note the deal before it is played, so that its coins are found even if the game dies as it ends."""
        if self.membership and deal_id not in self.unpaid:
            self._store(self.membership.but(unpaid=(*self.unpaid, deal_id)))

    def strike_off(self, deal_id: str) -> None:
        if self.membership:
            self._store(self.membership.but(unpaid=tuple(each for each in self.unpaid if each != deal_id)))

    def _is_here(self, member: Membership) -> bool:
        return endpoint_of(member).id == self.endpoint.id

    def _store(self, *membership: Membership) -> None:
        others = (each for each in self._active.settings.memberships if not self._is_here(each))
        self._active.change(memberships=(*others, *membership))
