"""The real window, played by a script until it is killed. It reports each state once the game has shown it."""

import json
import random
import sys

from PySide6.QtCore import QTimer

from gongzhu.rules import Rules
from gongzhu.ui.main_window import open_window
from gongzhu.widgets.startup import start_application


def report(event):
    match_state = window.modes.local.state
    print(json.dumps([event, match_state.deal_key, len(match_state.deal.board.plays)]), flush=True)


def move():
    game = window.modes.local.game
    if game.request == "play":
        window.table.play_or_pick(random.choice(game.view.legal))
    elif window.deal_result.sheet:
        window.modes.local.next_deal()


application = start_application()
window = open_window(None)
window.table.setUpdatesEnabled(False)  # so that more of its time, and of the kills, goes to saving
window.modes.local.rules = Rules.from_json(sys.argv[1])
report("resumed")
window.table.director.shown.connect(lambda: report("shown"))
window.table.director.deal_ended.connect(lambda: report("ended"))
timer = QTimer(interval=0)
timer.timeout.connect(move)
timer.start()
application.exec()
