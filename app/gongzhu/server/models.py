"""The tables. They are bound to no database: every query is handed the one to run on."""

from peewee import AutoField, BigIntegerField, BlobField, CompositeKey, DoubleField, IntegerField, Model, TextField


class PlayerRow(Model):
    """`requests` counts those made in `minute`, for the rate limit."""

    id = AutoField()
    name = TextField()
    token_hash = TextField()
    minute = IntegerField(default=0)
    requests = IntegerField(default=0)

    class Meta:
        table_name = "player"


class UsageRow(Model):
    """How often one network did one kind of thing in one hour."""

    hour = IntegerField()
    kind = TextField()
    network = TextField()
    uses = IntegerField()

    class Meta:
        table_name = "usage"
        primary_key = CompositeKey("hour", "kind", "network")


class RoomRow(Model):
    """`state` is the whole room as JSON. The other columns repeat what queries need of it."""

    code = TextField(primary_key=True)
    revision = IntegerField()
    version = IntegerField()
    expires_at = DoubleField()
    state = TextField()

    class Meta:
        table_name = "room"


class RoomDealRow(Model):
    """One person's copy of a finished deal, as the JSON of a `FinishedDeal`. It is deleted with the room."""

    room = TextField()
    number = IntegerField()
    token_hash = TextField()
    content = TextField()

    class Meta:
        table_name = "room_deal"
        primary_key = CompositeKey("room", "number", "token_hash")


class RankedDealRow(Model):
    """`hands` and `plays` hold a byte for each card. `ended_at` and `margin` are null until the deal ends."""

    id = TextField(primary_key=True)
    player = IntegerField()
    hands = BlobField()
    leader = IntegerField()
    plays = BlobField()
    ended_at = DoubleField(null=True)
    margin = DoubleField(null=True)

    class Meta:
        table_name = "deal"


class StandingRow(Model):
    """A player's line on one board. The lowest `sort_key` is first."""

    player = IntegerField()
    board = TextField()
    value = IntegerField()
    deals = IntegerField()
    sort_key = BigIntegerField()

    class Meta:
        table_name = "standing"
        primary_key = CompositeKey("player", "board")


class TallyRow(Model):
    """How many of a board's standings have `sort_key >> shift == prefix`."""

    board = TextField()
    shift = IntegerField()
    prefix = BigIntegerField()
    players = IntegerField()

    class Meta:
        table_name = "tally"
        primary_key = CompositeKey("board", "shift", "prefix")
