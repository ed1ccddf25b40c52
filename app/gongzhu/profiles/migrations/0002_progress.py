"""Schema version 2: how far a profile has come in each way of playing."""

from peewee import CompositeKey, Database, ForeignKeyField, Model, TextField
from playhouse.migrate import SchemaMigrator


class Profile(Model):
    pass


class Progress(Model):
    profile = ForeignKeyField(Profile, column_name="profile", index=False)
    kind = TextField()
    key = TextField()
    value = TextField()

    class Meta:
        primary_key = CompositeKey("profile", "kind", "key")


def up(migrator: SchemaMigrator, db: Database) -> None:
    with db.bind_ctx([Profile, Progress]):
        Progress.create_table()
