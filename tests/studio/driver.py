"""The one driver of the studio's window. Tests say what a person does and sees; this file knows where things are."""

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabWidget,
    QWidget,
)

from gongzhu.render.cards import render_card
from gongzhu.skins.parts.mix import MOMENTS
from gongzhu.widgets.questions import Question
from gongzhu_studio.export_dialog import ExportDialog
from gongzhu_studio.fields.form import Form
from gongzhu_studio.tracing_dialog import TracingDialog

LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
PLAIN, CONTROL, SHIFT = (Qt.KeyboardModifier[name] for name in ("NoModifier", "ControlModifier", "ShiftModifier"))
PATIENCE = 30_000


class StudioDriver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.document, self.history = window.document, window.document.history
        self.notes = []
        self.document.noted.connect(self.notes.append)

    # What there is to see

    @property
    def page(self):
        return self.window.page

    @property
    def skin(self):
        return self.document.resolved

    @property
    def skin_id(self):
        return self.skin.skin.id

    @property
    def suits(self):
        return self.skin.suits

    @property
    def design(self):
        return self.skin.design

    @property
    def face(self):
        return self.page.selection.face

    @property
    def layer(self):
        """The one that is selected."""
        return self.page.selection.layer

    @property
    def selected(self):
        """The layers, back to front."""
        return list(self.page.selection.layers.values())

    @property
    def layer_signs(self):
        """What the signs beside each listed layer mean."""
        return {name: self.page.layers.item(row).toolTip() for row, name in enumerate(self.layer_names)}

    @property
    def layer_names(self):
        """As listed, front first."""
        return [self.page.layers.item(row).text() for row in range(self.page.layers.count())]

    @property
    def effect(self):
        return self.page.effect

    @property
    def motion(self):
        return self.effect.motion

    @property
    def canvas(self):
        return self.page.canvas

    @property
    def photo_grid(self):
        return self.page.grid

    @property
    def preview(self):
        return self.page.preview

    @property
    def timeline(self):
        return self.page.timeline

    @property
    def effect_parts(self):
        """The list of the effect's rows."""
        return self.page.parts

    @property
    def refusal(self):
        """Why the effect cannot be used, if the page says so."""
        return self.page.refusal.text() if self.page.refusal.isVisible() else None

    @property
    def is_modified(self):
        return self.window.isWindowModified()

    @property
    def question(self):
        return self.dialog(Question).text.text()

    @property
    def recovery_offer(self):
        return self.window.banner.text.text()

    def dialogs(self, kind):
        return [each for each in QApplication.topLevelWidgets() if isinstance(each, kind) and each.isVisible()]

    def dialog(self, kind):
        """The one dialog of this kind that is showing."""
        [dialog] = self.dialogs(kind)
        return dialog

    def editor(self, name):
        """A row of one of the page's forms, by path or by title."""
        return next(form.editors[name] for form in self.page.findChildren(Form) if name in form.editors)

    def field(self, name):
        """What is typed into, in that row."""
        editor = self.editor(name)
        return editor.findChild(QAbstractSpinBox) or editor.findChild(QLineEdit)

    def handle(self, which):
        return self.canvas.select_tool.handles()[which]

    def colour_at(self, face, x, y):
        return render_card(self.skin.deck, face, 150).pixelColor(x // 5, y // 5).name()

    def canvas_picture(self):
        """The card as the canvas shows it, once its pictures are sharp."""
        canvas = self.canvas
        for _ in range(2):
            canvas.viewport().grab()
            self.wait(lambda: not canvas.card.pictures.busy)
        return canvas.viewport().grab(QRectF(canvas.to_widget(0), canvas.to_widget(750 + 1050j)).toRect()).toImage()

    def warnings(self):
        self.wait(self.window.warnings_button.isVisible)
        return self.window.warnings_button.warnings("\n")

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    # What a person does

    def show(self, page):
        self.window.show_page(page)
        self.window.start.gallery.loader.stop()  # two dozen thumbnails would cost more than the test
        return self.page

    def show_card(self, face):
        self.page.navigator.choose(face)

    def show_tab(self, title):
        tabs = self.page.findChild(QTabWidget)
        tabs.setCurrentIndex([tabs.tabText(place) for place in range(tabs.count())].index(title))

    def show_moment(self, moment):
        self.page.moments.setCurrentIndex(MOMENTS.index(moment))

    def path_point(self, time):
        """Where the motion path is at a share of its time, in the preview's pixels."""
        return self.preview.path.course.point_at(time)

    def drag_path(self, time, *offsets):
        points = (self.path_point(time) + offset for offset in (0, *offsets))
        self.drag(self.preview, *(QPointF(point.real, point.imag) for point in points))

    def command(self, name):
        """The page's, or else the window's."""
        (getattr(self.page, "commands", {}).get(name) or self.window.commands[name]).trigger()

    def pick(self, text, within=None):
        """Choose from one of the page's menus."""
        actions = [action for menu in (within or self.page).findChildren(QMenu) for action in menu.actions()]
        next(action for action in actions if action.text() == text).trigger()

    def press(self, text):
        """A button of the dialog in front, or else of the window."""
        buttons = (QApplication.activeModalWidget() or self.window).findChildren(QAbstractButton)
        next(each for each in buttons if text in (each.text(), each.accessibleName()) and each.isVisible()).click()

    def key(self, key, modifiers=PLAIN, on=None):
        self.qtbot.keyClick(on or self.window.focusWidget(), key, modifiers)

    def type_into(self, field, text):
        field.selectAll()
        self.qtbot.keyClicks(field, text)
        self.key(Qt.Key.Key_Return, on=field)

    def set(self, name, value):
        """Give a row of a form a number, a text, a choice or a tick."""
        editor = self.editor(name)
        if isinstance(value, bool):
            editor.box.setChecked(value)
        elif text := editor.findChild(QPlainTextEdit):
            text.setPlainText(value)
        elif not isinstance(value, str):
            editor.box.setValue(value)
        elif isinstance(getattr(editor, "box", None), QComboBox):
            editor.box.setCurrentText(value)
        else:
            self.type_into(self.field(name), value)

    def activate(self):
        self.window.activateWindow()

    def close(self):
        self.window.close()

    def rename(self, name):
        self.type_into(self.window.name, name)

    def choose_part(self, part_id):
        gallery = self.show("mix").gallery
        gallery.setCurrentRow([part.id for part in gallery.parts].index(part_id))
        gallery.loader.stop()

    def start_from(self, skin_id):
        gallery = self.show("start").gallery
        gallery.setCurrentRow([skin.id for skin in gallery.parts].index(skin_id))
        gallery.itemActivated.emit(gallery.currentItem())

    def drag(self, widget, *points, keys=PLAIN):
        points = [QPointF(point).toPoint() for point in points]
        self.qtbot.mousePress(widget, LEFT, keys, points[0])
        for point in map(QPointF, points[1:]):  # QTest's own moves carry no keys
            QApplication.sendEvent(widget, QMouseEvent(QEvent.Type.MouseMove, point, point, NO_BUTTON, LEFT, keys))
        self.qtbot.mouseRelease(widget, LEFT, keys, points[-1])

    def drag_on_card(self, *points, keys=PLAIN):
        """Points are complex numbers, in the card's units. One point is a click."""
        self.drag(self.canvas.viewport(), *map(self.canvas.to_widget, points), keys=keys)

    def drag_photo(self, face, onto):
        grid = self.photo_grid
        self.drag(grid, grid.area_of(face).center(), grid.area_of(onto).center())

    def double_click_on_card(self, point):
        self.drag_on_card(point)
        self.qtbot.mouseDClick(self.canvas.viewport(), LEFT, pos=self.canvas.to_widget(point).toPoint())

    def right_click_on_card(self, point):
        """Gives the menu."""
        at = self.canvas.to_widget(point).toPoint()
        QApplication.sendEvent(self.canvas.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at))
        return self.dialog(QMenu)

    def scroll_on_card(self, point, notches):
        at, phase = self.canvas.to_widget(point), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(at, at, QPoint(), QPoint(0, 120 * notches), NO_BUTTON, PLAIN, phase, False)
        QApplication.sendEvent(self.canvas.viewport(), event)

    def put(self, *layers):
        """On the card, and selected."""
        self.page.selection.add(*layers)
        self.canvas.setFocus()

    def click_in_list(self, row, keys=PLAIN):
        layers = self.page.layers
        layers.scrollToItem(layers.item(row))
        self.qtbot.mouseClick(layers.viewport(), LEFT, keys, layers.visualItemRect(layers.item(row)).center())

    def use_tracing(self):
        self.wait(self.dialog(TracingDialog).consent.isEnabled)
        self.press("Use it")

    def drop(self, files, on: QWidget | None = None, at=None):
        """At a point of a widget, or in the middle of it or of the window."""
        on, data, before = on or self.window, QMimeData(), self.skin
        point = on.mapTo(self.window, at or QPointF(on.rect().center()))
        data.setUrls([QUrl.fromLocalFile(file) for file in files])
        how = Qt.DropAction.CopyAction, data, LEFT, PLAIN
        QApplication.sendEvent(self.window, QDragEnterEvent(point, *how))
        QApplication.sendEvent(self.window, QDropEvent(point, *how))
        self.wait(lambda: self.skin != before or self.dialogs(Question) or self.dialogs(TracingDialog))

    def choose_file(self, path):
        dialog = self.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        if path.exists() and dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.accept()
        QApplication.processEvents()

    def open(self, path):
        self.window.commands["open"].trigger()
        self.choose_file(path)

    def save_as(self, path):
        self.command("save-as")
        self.choose_file(path)

    def ask_to_export(self, form="high"):
        self.command("export")
        (dialog := self.dialog(ExportDialog)).forms[form].click()
        return dialog

    def export(self, path, form="high"):
        """As chosen in the dialog, if it is open."""
        if not self.dialogs(ExportDialog):
            self.ask_to_export(form)
        self.press("Export…")
        self.choose_file(path)

    def use_in_game(self):
        self.press("Use in game")
        self.press("OK")

    def keep_draft(self):
        self.window.files.drafts.keep()
