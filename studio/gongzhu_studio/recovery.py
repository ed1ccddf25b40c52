"""Offers back the work of a studio that stopped without saving."""

from PySide6.QtWidgets import QFrame

from gongzhu.base.messages import tr
from gongzhu.widgets.controls import STRETCH, button, label, row
from gongzhu.widgets.questions import confirm
from gongzhu_studio.file_actions import FileActions
from gongzhu_studio.model.storage import abandoned_drafts


class RecoveryBanner(QFrame):
    """A draft that is neither recovered nor discarded is offered again next time."""

    def __init__(self, files: FileActions) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._drafts = abandoned_drafts()
        self.text = label()
        self.recover = button(tr("Recover it"), lambda: files.recover(self._drafts[0], self._offer_next), primary=True)
        self.discard = button(tr("Discard"), self._ask_to_discard)
        self.setLayout(row(self.text, STRETCH, button(tr("Later"), self._offer_next), self.discard, self.recover))
        self._offer()

    def _offer(self) -> None:
        if self._drafts:
            name = self._drafts[0].name
            self.text.setText(tr("The studio stopped before {name} was saved, but kept a draft.", name=name))
        else:
            self.hide()

    def _offer_next(self) -> None:
        del self._drafts[0]
        self._offer()

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self._drafts[0].discard()
            self._offer_next()

        text = tr("The unsaved changes to {name} will be gone for good.", name=self._drafts[0].name)
        confirm(self, tr("Discard the draft?"), text, tr("Discard"), discard)
