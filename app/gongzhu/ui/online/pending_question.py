"""A question whose answer a server must agree to."""

from gongzhu.base.messages import UserError, tr
from gongzhu.widgets.questions import TextQuestion


class PendingQuestion(TextQuestion):
    """OK does not close it. A subclass does, with `QDialog.accept`."""

    def accept(self) -> None:
        if not self.field.isReadOnly():
            try:
                self._use(self.field.text())
            except UserError as error:
                self._failed(error)

    def _begin_waiting(self) -> None:
        self.field.setReadOnly(True)
        self.say(tr("Asking the server…"))

    def _failed(self, error: UserError) -> None:
        self.field.setReadOnly(False)
        self.say(error.message.translated())
