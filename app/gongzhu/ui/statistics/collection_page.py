"""How far the collection has come, and the achievements."""

from PySide6.QtWidgets import QGridLayout, QLabel, QScrollArea, QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.achievements import ACHIEVEMENTS, Achievement
from gongzhu.profiles.ledger import ACHIEVEMENT
from gongzhu.qt import style
from gongzhu.qt.wording import number
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.marks import SuitSet
from gongzhu.widgets.controls import STRETCH, TAB_MARGINS, column, container, frame, label, meter, named, row
from gongzhu.widgets.theme import icon


class CollectionPage(QWidget):
    def __init__(self, active: ActiveProfile) -> None:
        super().__init__()
        collection, ledger = active.collection(), active.profile.ledger
        earned, coins = ledger.entries(ACHIEVEMENT), ledger.coins()
        counts = {
            tr("Designs"): collection.progress(Design),
            tr("Suits"): collection.progress(SuitSet),
            tr("Effects"): collection.progress(Effect),
            tr("Achievements"): (sum(each.id in earned for each in ACHIEVEMENTS), len(ACHIEVEMENTS)),
        }
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 4, 0)
        for place, achievement in enumerate(ACHIEVEMENTS):
            grid.addWidget(_achievement_tile(achievement, is_earned=achievement.id in earned), *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        scroller = named(QScrollArea(widgetResizable=True), tr("Achievements"))
        scroller.setWidget(container(grid))
        summary = tr(
            "{balance} coins to spend in the wardrobe, of {lifetime} ever earned.",
            balance=number(coins.balance),
            lifetime=number(coins.lifetime),
        )
        tiles = row(*(_progress(title, *count) for title, count in counts.items()), spacing=6)
        self.setLayout(column(label(summary, "strong"), tiles, scroller, margins=TAB_MARGINS))


def _progress(title: str, owned: int, total: int) -> QWidget:
    figure = label(tr("{owned} of {total}", owned=owned, total=total), "figure")
    return frame("card", column(figure, label(title, "muted"), named(meter(owned, total), title), spacing=3))


def _achievement_tile(achievement: Achievement, *, is_earned: bool) -> QWidget:
    mark = named(QLabel(), tr("Earned") if is_earned else tr("Not yet earned"))
    mark.setPixmap((icon("trophy") if is_earned else icon("lock", style.MUTED)).pixmap(26, 26))
    name, description = achievement.name.translated(), achievement.description.translated()
    words = column(STRETCH, label(name, "strong"), label(description, "muted", wrap=True), STRETCH, spacing=0)
    reward = label(style.signed(achievement.coins), "badge" if is_earned else "muted")
    layout = row(mark, words, column(STRETCH, reward, STRETCH), grows=words)
    return frame("winning-row" if is_earned else "card", layout)
