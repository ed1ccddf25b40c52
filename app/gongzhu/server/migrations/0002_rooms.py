"""Rooms and their finished deals. The count of sign-ups becomes one kind of usage among several."""

from peewee import CompositeKey, Database, DoubleField, ForeignKeyField, IntegerField, Model, TextField, Value


def up(migrator: object, db: Database) -> None:
    class Room(Model):
        code = TextField(primary_key=True)
        revision = IntegerField()
        version = IntegerField()
        expires_at = DoubleField(index=True)
        state = TextField()

    class RoomDeal(Model):
        room = ForeignKeyField(Room, column_name="room", on_delete="CASCADE", index=False)
        number = IntegerField()
        token_hash = TextField()
        content = TextField()

        class Meta:
            table_name = "room_deal"
            primary_key = CompositeKey("room", "number", "token_hash")

    class Usage(Model):
        hour = IntegerField()
        kind = TextField()
        network = TextField()
        uses = IntegerField()

        class Meta:
            primary_key = CompositeKey("hour", "kind", "network")

    class SignUp(Model):
        hour, network, players = IntegerField(), TextField(), IntegerField()

        class Meta:
            table_name = "sign_up"

    db.bind([Room, RoomDeal, Usage, SignUp])
    db.create_tables([Room, RoomDeal, Usage], safe=False)
    counts = SignUp.select(SignUp.hour, Value("sign-up"), SignUp.network, SignUp.players)
    Usage.insert_from(counts, [Usage.hour, Usage.kind, Usage.network, Usage.uses]).execute()
    SignUp.drop_table()
