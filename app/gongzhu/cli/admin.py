"""`gongzhu admin`: the operator's commands for a leaderboard's players. The server may be running."""

import argparse
from pathlib import Path

from peewee import SqliteDatabase

from gongzhu.base.files import FileError
from gongzhu.base.messages import Message
from gongzhu.cli.arguments import whole_number
from gongzhu.cli.serve import add_database
from gongzhu.profiles.names import clean_name
from gongzhu.server import players
from gongzhu.server.database import migrate, named_errors, open_database

_MOST_FOUND = 100


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    find = actions.add_parser("find", help=f"the best {_MOST_FOUND} players whose names contain TEXT, with their ids")
    find.add_argument("text", nargs="?", default="", metavar="TEXT")
    rename = actions.add_parser("rename", help="give a player another name")
    remove = actions.add_parser("remove", help="delete a player with all their deals")
    for action in (rename, remove):
        action.add_argument("id", type=whole_number(1, 2**31 - 1), metavar="ID")
    rename.add_argument("name", metavar="NAME")
    for action in (find, rename, remove):
        add_database(action)


def run(arguments: argparse.Namespace) -> None:
    with open_database(arguments.database) as db, named_errors(db):
        if isinstance(db, SqliteDatabase) and not Path(db.database).exists():
            raise FileError(db.database, Message("it is missing"))
        migrate(db)
        if arguments.action == "find":
            for player, name, points, deals in players.find(db, arguments.text, _MOST_FOUND):
                print(f"{player:>8} {points:>9} points {deals:>7} deals  {name}")
        elif arguments.action == "rename":
            players.rename(db, arguments.id, clean_name(arguments.name))
        else:
            players.remove(db, arguments.id)
