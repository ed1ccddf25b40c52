"""Two copies of the game, each a process with its window open, on one profile."""

import subprocess
import sys
from contextlib import ExitStack

GAME = """
import sys
from gongzhu.profiles.settings import Favourite, Membership
from gongzhu.ui.main_window import open_window
from gongzhu.widgets.startup import start_application
from tests.driver import GameDriver

name, seat, moment = sys.argv[1:]
application = start_application()
game = GameDriver(None, open_window(None))
print("open", flush=True)
input()
sign_in = Membership(server=f"http://{name}.invalid", name="Mei", token=name, unpaid=[name])
game.active.change(memberships=(*game.settings.memberships, sign_in))
game.active.change(favourites=(*game.settings.favourites, Favourite(name=name, mix=game.settings.mix)))
game.active.change(**{seat: getattr(game.settings, seat).but(name=name)})
game.active.wear(game.settings.mix.but(effects=game.settings.mix.effects.but(**{moment: "none"})))
game.window.close()
print("closed", flush=True)
"""


def test_the_second_copy_keeps_all_that_the_first_has_stored(profile, pytestconfig):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": pytestconfig.rootpath}
    with ExitStack() as running:
        games = [
            running.enter_context(subprocess.Popen([sys.executable, "-c", GAME, *choices], **pipes))
            for choices in (("first", "west", "land"), ("second", "east", "win"))
        ]
        assert [game.stdout.readline() for game in games] == ["open\n"] * 2
        assert [game.communicate("\n")[0] for game in games] == ["closed\n"] * 2
    kept = profile.settings()
    assert [(each.token, *each.unpaid) for each in kept.memberships] == [("first", "first"), ("second", "second")]
    assert [each.name for each in kept.favourites] == [kept.west.name, kept.east.name] == ["first", "second"]
    assert (kept.mix.effects.land, kept.mix.effects.win) == ("none", "none")
