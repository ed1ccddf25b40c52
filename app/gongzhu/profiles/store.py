"""All the profiles on this computer."""

import time

from msgspec import Struct

from gongzhu.base.messages import Message, UserError, tr
from gongzhu.profiles.database import Database
from gongzhu.profiles.history import Statistics
from gongzhu.profiles.ledger import Coins
from gongzhu.profiles.models import ProfileRow
from gongzhu.profiles.names import clean_name, free_name
from gongzhu.profiles.profile import Profile


class Standing(Struct, frozen=True):
    rank: int
    profile: Profile
    coins: Coins
    statistics: Statistics


class ProfileStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def profiles(self, *, deleted: bool = False) -> list[Profile]:
        """The most recently used first."""
        query = ProfileRow.select().where(ProfileRow.deleted == deleted)
        with self.database.reading() as db:
            rows = query.order_by(ProfileRow.used_at.desc(), ProfileRow.id).execute(db)
            return [Profile(self.database, row.id, row.name) for row in rows]

    def named(self, name: str) -> Profile:
        """Raises `UserError` if there is none."""
        if profile := self._find(clean_name(name)):
            return profile
        raise UserError(Message("There is no profile named “{name}”.", name=name))

    def current(self) -> Profile:
        """The profile used last. The first start makes one."""
        if not self.profiles():
            with self.database.writing():
                if not self.profiles():
                    self.create(tr("Player"))
        return self.profiles()[0]

    def create(self, name: str) -> Profile:
        with self.database.writing() as db:
            name = self._unused(name)
            return Profile(self.database, ProfileRow.insert(name=name, used_at=0).execute(db), name)

    def use(self, profile: Profile) -> None:
        self._update(profile, used_at=time.time())

    def rename(self, profile: Profile, name: str) -> None:
        with self.database.writing():
            name = self._unused(name, by_others_than=profile)
            self._update(profile, name=name)
        profile.name = name

    def delete(self, profile: Profile) -> None:
        """Hide a profile. All that it holds stays, for `restore`."""
        self._update(profile, deleted=True)

    def restore(self, profile: Profile) -> None:
        with self.database.writing():
            self._update(profile, deleted=False, name=self.free_name(profile.name))

    def free_name(self, name: str) -> str:
        return free_name(clean_name(name), (profile.name for profile in self.profiles()))

    def standings(self) -> list[Standing]:
        """By lifetime coins, so that spending costs no rank. Equal totals share one."""
        earned = sorted(((p.ledger.coins(), p) for p in self.profiles()), key=lambda pair: -pair[0].lifetime)
        lifetimes = [coins.lifetime for coins, _ in earned]
        return [Standing(lifetimes.index(coins.lifetime) + 1, p, coins, p.history.statistics()) for coins, p in earned]

    def _find(self, name: str) -> Profile | None:
        return next((profile for profile in self.profiles() if profile.name.casefold() == name.casefold()), None)

    def _unused(self, text: str, by_others_than: Profile | None = None) -> str:
        name = clean_name(text)
        holder = self._find(name)
        if holder is not None and (by_others_than is None or holder.id != by_others_than.id):
            raise UserError(Message("There is already a profile named “{name}”.", name=holder.name))
        return name

    def _update(self, profile: Profile, **values: object) -> None:
        with self.database.writing() as db:
            ProfileRow.update(**values).where(ProfileRow.id == profile.id).execute(db)
