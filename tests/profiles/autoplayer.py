"""The real window, played by a script until it is killed. It reports each state once the game has shown it."""

import json
import random
import sys

from PySide6.QtCore import QTimer

from gongzhu.rules import Rules
from gongzhu.ui.launch import open_game
from gongzhu.widgets.startup import start_application


def report(event):
    match_state = window.play.match_state
    print(json.dumps([event, match_state.deal_key, len(match_state.deal.board.plays)]), flush=True)


def move():
    game = window.play.game
    if game.request == "play":
        window.view.choose(random.choice(game.view.legal))
    elif window.ending.sheet:
        window.play.next_deal()


application = start_application()
window = open_game()
window.view.setUpdatesEnabled(False)  # so that more of its time, and of the kills, goes to saving
window.play.rules = Rules.from_json(sys.argv[1])
report("resumed")
window.view.director.shown.connect(lambda: report("shown"))
window.view.director.deal_ended.connect(lambda: report("ended"))
timer = QTimer(interval=0)
timer.timeout.connect(move)
timer.start()
application.exec()
