"""Starts Qt with the theme and a language."""

from PySide6.QtWidgets import QApplication

from gongzhu.base.languages import ENGLISH
from gongzhu.qt.application import application_instance
from gongzhu.widgets.languages import apply_language


def start_application(language: str = ENGLISH) -> QApplication:
    """Only the first call has any effect."""
    application = application_instance()
    if not application.styleSheet():
        application.setApplicationName("gongzhu")
        apply_language(language)
    return application
