"""A table's prize: its picture, and the moment when it is given."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.tour.progress import Prize
from gongzhu.modes.tour.tables import TABLES, TourTable
from gongzhu.qt.images import SMOOTH
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.qt.wording import number
from gongzhu.render.image_loader import ImageLoader
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.kinds import wearing
from gongzhu.widgets.controls import STRETCH, Dialog, button, label, row
from gongzhu.widgets.offers import Offer, picture_of
from gongzhu.widgets.theme import icon


def prize_name(prize: Prize) -> str:
    return tr("{coins} coins", coins=number(prize)) if isinstance(prize, int) else prize.title


def prize_kind(prize: Prize) -> str:
    if isinstance(prize, int):
        return tr("Your collection is complete")
    if isinstance(prize, Effect):
        return tr("An effect")
    return tr("A card design") if isinstance(prize, Design) else tr("A set of suits")


class PrizePicture(QWidget):
    def __init__(self, prize: Prize, active: ActiveProfile, size: QSize) -> None:
        super().__init__()
        self.setFixedSize(size)
        self._is_coins = isinstance(prize, int)
        self._loader = ImageLoader(self)
        self._loader.changed.connect(self.update)
        if not isinstance(prize, int):
            offer = Offer(prize.title, prize.blurb, prize, partial(wearing, part=prize))
            self._picture = partial(picture_of, offer, active.settings.mix, active.catalogue)
            self._request_picture()
            on_scale_change(self, self._request_picture)

    def _request_picture(self) -> None:
        self._loader.want({"prize": self._picture(self.size() * self.devicePixelRatioF())})

    def paintEvent(self, event: QPaintEvent) -> None:
        corners = QPainterPath()
        corners.addRoundedRect(QRectF(self.rect()), 8, 8)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setClipPath(corners)
            if self._is_coins:
                icon("coins").paint(painter, self.rect())
            elif (image := self._loader.image("prize")) is not None:
                painter.drawImage(QRectF(self.rect()), image)


class PrizeDialog(Dialog):
    def __init__(self, parent: QWidget, active: ActiveProfile, table: TourTable, prize: Prize) -> None:
        super().__init__(parent, tr("Your prize"))
        self.name = label(prize_name(prize), "heading", centred=True)
        if isinstance(prize, int):
            note, answers = "", [button(tr("OK"), self.accept, primary=True)]
        else:
            note = tr("It is yours to keep, in the wardrobe.")
            answers = [button(tr("Later"), self.reject), button(tr("Use it now"), self.accept, primary=True)]
            self.accepted.connect(lambda: active.wear(wearing(active.settings.mix, prize)))
        title = tr("You have won the tour!") if table == TABLES[-1] else tr("{table}: won!", table=table.name)
        self.fill(
            label(title, "title", centred=True),
            row(STRETCH, PrizePicture(prize, active, QSize(300, 200)), STRETCH),
            self.name,
            label(prize_kind(prize), centred=True),
            label(note, "muted", wrap=True, centred=True),
            row(STRETCH, *answers, STRETCH),
        ).setSpacing(8)
        self.setMinimumWidth(440)
        answers[-1].setFocus()
