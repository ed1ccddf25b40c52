"""`gongzhu serve`: the server of rooms and leaderboards."""

import argparse
import signal
import threading
from dataclasses import fields
from functools import partial
from pathlib import Path

from gongzhu.base.console import wait_for_end_of_input
from gongzhu.cli.arguments import whole_number
from gongzhu.protocol.ranked import USUAL_PORT
from gongzhu.server.limits import Limits


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument(
        "--port", type=whole_number(0, 65535), default=USUAL_PORT, metavar="N", help="0 for any (default: %(default)s)"
    )
    parser.add_argument("--certificate", type=Path, metavar="FILE", help="serve https, with this chain in PEM")
    parser.add_argument("--key", type=Path, metavar="FILE", help="the certificate's key, unless it is in the same file")
    add_database(parser)
    parser.add_argument("--workers", type=whole_number(1, 64), default=1, metavar="N", help="processes; one to a core")
    parser.add_argument(
        "--proxy",
        action="append",
        metavar="ADDRESS",
        help="a reverse proxy whose X-Forwarded-For is believed; may be repeated (default: this computer)",
    )
    for option, usual, whose in (
        ("--sign-ups-per-hour", Limits.sign_ups_per_hour, "from one address"),
        ("--plays-per-minute", Limits.plays_per_minute, "by one player"),
        ("--rooms-per-hour", Limits.rooms_per_hour, "opened from one address"),
        ("--guests-per-hour", Limits.guests_per_hour, "seated from one address"),
        ("--wrong-codes-per-hour", Limits.wrong_codes_per_hour, "tried from one address"),
        ("--most-rooms", Limits.most_rooms, "on the whole server"),
    ):
        note = f"{whose}; 0 for no limit (default: %(default)s)"
        parser.add_argument(option, type=whole_number(0), default=usual, metavar="N", help=note)
    parser.add_argument("--quiet", action="store_true", help="log only warnings and errors")
    parser.add_argument("--attached", action="store_true", help="stop when standard input closes")
    parser.add_argument("--for-game", action="store_true", help=argparse.SUPPRESS)


def add_database(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--database",
        metavar="URL",
        help="postgresql://USER@HOST/NAME or sqlite:///FILE (default: leaderboard.sqlite3 among the user's data)",
    )


def run(arguments: argparse.Namespace) -> None:
    from gongzhu.server import serving

    serving.prepare(arguments.database)
    limits = Limits(**{limit.name: getattr(arguments, limit.name) for limit in fields(Limits)})
    (_host_for_game if arguments.for_game else _serve)(arguments, limits)


def _serve(arguments: argparse.Namespace, limits: Limits) -> None:
    from gongzhu.server import serving
    from gongzhu.server.app import create_app

    tls = None
    if files := [file for file in (arguments.certificate, arguments.key) if file]:
        tls = serving.Tls(files[0], files[-1])
        tls.check()
    config = serving.configure(
        partial(create_app, arguments.database, limits),
        workers=arguments.workers,
        proxies=arguments.proxy or ["127.0.0.1", "::1"],
        quiet=arguments.quiet,
        tls=tls,
    )
    with serving.listen(arguments.host, arguments.port) as listener:
        host = f"[{arguments.host}]" if ":" in arguments.host else arguments.host
        address = f"{'https' if tls else 'http'}://{host}:{listener.getsockname()[1]}"
        _report_listening(f"Serving the leaderboard at {address}", is_attached=arguments.attached)
        serving.serve(listener, config)


def _host_for_game(arguments: argparse.Namespace, limits: Limits) -> None:
    from gongzhu.server.home.hosting import host

    host(
        arguments.host,
        arguments.port,
        arguments.database,
        limits,
        lambda hosting: _report_listening(hosting.model_dump_json(), is_attached=arguments.attached),
    )


def _report_listening(line: str, *, is_attached: bool) -> None:
    print(line, flush=True)
    if is_attached:
        threading.Thread(target=_stop_when_input_closes, daemon=True).start()


def _stop_when_input_closes() -> None:
    wait_for_end_of_input()
    signal.raise_signal(signal.SIGTERM)
