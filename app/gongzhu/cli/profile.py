"""`gongzhu profile`: list, create, export and import profiles."""

import argparse
import json
from contextlib import closing
from pathlib import Path

from gongzhu.cli.arguments import warn
from gongzhu.profiles.database import Database
from gongzhu.profiles.store import ProfileStore
from gongzhu.profiles.transfer import export_profile, import_profile
from gongzhu.skins.library.catalogue import Catalogue


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("list", help="names, coins and deals").add_argument("--json", action="store_true")
    actions.add_parser("create", help="add a profile").add_argument("name", metavar="NAME")
    export = actions.add_parser("export", help="write a profile, with its skins and history, to one file")
    export.add_argument("name", metavar="NAME")
    export.add_argument("--out", type=Path, required=True, metavar="FILE")
    export.add_argument("--with-sign-ins", action="store_true", help="whoever has the file can then play as you online")
    actions.add_parser("import", help="add an exported profile").add_argument("file", type=Path, metavar="FILE")


def run(arguments: argparse.Namespace) -> None:
    with closing(Database.open()) as database:
        store = ProfileStore(database)
        if arguments.action == "list":
            _print_list(store, as_json=arguments.json)
        elif arguments.action == "create":
            print(store.create(arguments.name).name)
        elif arguments.action == "export":
            profile = store.named(arguments.name)
            export_profile(profile, Catalogue(), arguments.out, with_sign_ins=arguments.with_sign_ins)
        else:
            print(import_profile(store, Catalogue(), arguments.file, report=warn).name)


def _print_list(store: ProfileStore, *, as_json: bool) -> None:
    rows = [
        {
            "name": each.profile.name,
            "points": each.coins.balance,
            "deals": each.statistics.deals + each.statistics.practice_deals,
        }
        for each in store.standings()
    ]
    if as_json:
        print(json.dumps(rows))
    else:
        for row in rows:
            print(f"{row['points']:>8} points {row['deals']:>7} deals  {row['name']}")
