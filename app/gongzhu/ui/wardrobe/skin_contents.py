"""What a whole skin is made of, and what each piece still costs."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from gongzhu.base.messages import tr
from gongzhu.profiles.collection import Collection
from gongzhu.qt import style
from gongzhu.qt.wording import number
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.kinds import parts_named_by
from gongzhu.skins.parts.marks import NumberStyle, SuitSet
from gongzhu.skins.parts.mix import Mix
from gongzhu.skins.parts.part import Part
from gongzhu.skins.parts.scenery import Background
from gongzhu.widgets.controls import ElidedLabel, label


class SkinContents(QFrame):
    def __init__(self, catalogue: Catalogue, collection: Collection) -> None:
        super().__init__()
        self.setObjectName("card")
        self._catalogue, self._collection = catalogue, collection
        titles: dict[type[Part], str] = {
            Design: tr("Card design"),
            SuitSet: tr("Suits"),
            NumberStyle: tr("Numbers"),
            Background: tr("Background"),
            Effect: tr("Effects"),
        }
        self.rows = {kind: (ElidedLabel(), label()) for kind in titles}
        """For each kind of part, its names and its cost."""
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(0)
        grid.setContentsMargins(10, 5, 10, 6)
        grid.setColumnStretch(1, 1)
        for place, (kind, (names, cost)) in enumerate(self.rows.items()):
            grid.addWidget(label(titles[kind], "muted"), place, 0)
            grid.addWidget(names, place, 1)
            grid.addWidget(cost, place, 2, Qt.AlignmentFlag.AlignRight)

    def present(self, mix: Mix) -> None:
        parts = [part for place in parts_named_by(mix) if (part := self._catalogue.find(*place))]
        counted: list[Part] = []
        for kind, (names, cost) in self.rows.items():
            of_kind = [part for part in parts if isinstance(part, kind)]
            price = self._extra_cost(of_kind, counted)
            counted += of_kind
            names.setText(tr(", ").join(part.title for part in of_kind) or tr("None"))
            cost.setText(tr("{coins} coins", coins=number(price)) if price else tr("Owned"))
            cost.setStyleSheet(f"color: {style.GOLD if price else style.MUTED}")

    def _extra_cost(self, parts: Sequence[Part], counted: Sequence[Part]) -> int:
        """Two of the user's own parts may copy from one that is locked, and that is paid for once."""
        return self._collection.cost([*counted, *parts]) - self._collection.cost(counted)
