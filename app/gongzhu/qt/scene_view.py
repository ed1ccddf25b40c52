"""The base of every view whose items move."""

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGraphicsView


class SceneView(QGraphicsView):
    def paintEvent(self, event: QPaintEvent) -> None:
        """Painting makes Qt forget where an item was, so the scene must first ask for those places to be wiped.

        It has a call waiting to do that. On Windows, a paint for some widget over the view can come before it.
        """
        if self.scene() is not None:
            QCoreApplication.sendPostedEvents(self.scene(), QEvent.Type.MetaCall)
        super().paintEvent(event)
