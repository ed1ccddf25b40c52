"""The tables. They are bound to no database: every query is handed the one to run on."""

from peewee import AutoField, BooleanField, CompositeKey, FloatField, IntegerField, Model, TextField


class ProfileRow(Model):
    id = AutoField()
    name = TextField()
    used_at = FloatField()
    deleted = BooleanField(default=False)

    class Meta:
        table_name = "profile"


class SettingRow(Model):
    profile = IntegerField()
    name = TextField()
    value = TextField()

    class Meta:
        table_name = "setting"
        primary_key = CompositeKey("profile", "name")


class MatchStateRow(Model):
    """A match in progress. There are several only if several copies of the game have run at once."""

    profile = IntegerField()
    key = TextField()
    state = TextField()
    saved_at = FloatField()

    class Meta:
        table_name = "sitting"
        primary_key = CompositeKey("profile", "key")


class LedgerRow(Model):
    """Coins earned or spent. `key` says what for, and being unique it makes each happen once."""

    profile = IntegerField()
    key = TextField()
    points = IntegerField()
    at = FloatField()

    class Meta:
        table_name = "ledger"
        primary_key = CompositeKey("profile", "key")


class DealRow(Model):
    """A deal that ended, with what statistics need of it from seat 0. The streaks include this deal."""

    id = AutoField()
    profile = IntegerField()
    key = TextField()
    ended_at = FloatField()
    preset = TextField()
    level = TextField()
    number = IntegerField(null=True)
    finished = BooleanField()
    score = IntegerField()
    place = IntegerField()
    pig = BooleanField()
    sheep = BooleanField()
    win_streak = IntegerField()
    pigless_streak = IntegerField()
    record = TextField()

    class Meta:
        table_name = "deal"


class ProgressRow(Model):
    profile = IntegerField()
    kind = TextField()
    key = TextField()
    value = TextField()

    class Meta:
        table_name = "progress"
        primary_key = CompositeKey("profile", "kind", "key")
