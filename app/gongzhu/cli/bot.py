"""`gongzhu bot`: a computer player on standard input and output."""

import argparse
import sys

from gongzhu.base.messages import Message
from gongzhu.bots import make_player
from gongzhu.bots.levels import PLAYER_NAMES
from gongzhu.bots.protocol import answer
from gongzhu.rules import NotationError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", choices=PLAYER_NAMES, type=str.lower, help=", ".join(PLAYER_NAMES))


def run(arguments: argparse.Namespace) -> None:
    player = make_player(arguments.level)
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.strip():
            continue
        try:
            print(answer(player, line), flush=True)
        except NotationError as error:
            where = Message("{file}, line {line}: {cause}", file="standard input", line=number, cause=error.message)
            raise NotationError(where) from error
