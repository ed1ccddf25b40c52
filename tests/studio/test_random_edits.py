"""Each edit in the window is one step, saving and opening changes nothing, and undo takes it all back."""

import random

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QFileDialog

from gongzhu.rules import Card, Suit
from gongzhu.skins.exchange.bundles import read_bundles
from gongzhu.skins.parts.layers import BACK
from gongzhu.skins.parts.mix import MOMENTS
from gongzhu.widgets.questions import Question
from gongzhu_studio.model import storage
from gongzhu_studio.model.portraits import COURTS
from gongzhu_studio.tracing_dialog import TracingDialog
from tests.bundles import png, ring, wav
from tests.studio.driver import PLAIN, SHIFT

COMMANDS = [
    "duplicate",
    "delete",
    "group",
    "ungroup",
    "lock",
    "unlock-all",
    "up",
    "down",
    "front",
    "back",
    "flip-across",
    "flip-down",
    "flip-copy",
    "as-H",
    "align-left",
    "align-middle",
    "space-across",
    "space-down",
    "cut-layers",
    "paste-layers",
    "text",
    "frame",
    "suit",
    "gradient",
]
NUMBERS = {"opacity": 100, "rotation": 180, "thickness": 60, "Arc": 300, "Type size": 150, "adjustments.contrast": 100}


class Author:
    """Each method is one thing that a person does, and so at most one step to undo."""

    def __init__(self, studio, seed, picture):
        self.studio, self.chance, self.picture = studio, random.Random(seed), picture

    def point(self):
        return complex(self.chance.uniform(0, 750), self.chance.uniform(0, 1050))

    def command(self):
        self.studio.command(self.chance.choice(COMMANDS))
        if questions := self.studio.dialogs(Question):
            self.studio.press(self.chance.choice(["This card", questions[0].answers.itemAt(0).widget().text()]))

    def add_shape(self):
        self.studio.pick(self.chance.choice(["Star", "Heart", "Dots"]))

    def add_picture(self):
        self.studio.command("picture")
        self.studio.choose_file(self.picture)
        self.studio.activate()

    def select(self):
        if self.chance.random() < 0.3:
            self.studio.command("select-all")
        elif rows := len(self.studio.layer_names):
            self.studio.click_in_list(self.chance.randrange(rows), self.chance.choice([PLAIN, SHIFT]))

    def change_card(self):
        self.studio.show_card(self.chance.choice([BACK, Card.parse("HK"), Card.parse("SQ")]))

    def drag(self):
        self.studio.command(self.chance.choice(["select", "select", "points", "crop", "brush", "line"]))
        placement = self.studio.page.selection.placement
        start = placement.point(self.chance.choice([0, 1 + 1j, -1j])) if placement else self.point()
        self.studio.drag_on_card(start, self.point(), self.point(), keys=self.chance.choice([PLAIN, SHIFT]))

    def draw_curve(self):
        self.studio.command("pen")
        for _ in range(3):
            self.studio.drag_on_card(self.point(), self.point())
        self.studio.key(Qt.Key.Key_Return, on=self.studio.canvas)

    def set_number(self):
        if shown := [name for name in NUMBERS if self.studio.editor(name).isVisible()]:
            name = self.chance.choice(shown)
            self.studio.set(name, self.chance.randrange(10, NUMBERS[name]))

    def rename(self):
        self.studio.rename(f"Skin {self.chance.randrange(100)}")

    def do_something(self):
        often = [self.command, self.command, self.select, self.drag, self.set_number]
        rarely = [self.add_shape, self.add_picture, self.change_card, self.draw_curve, self.rename]
        self.chance.choice(3 * often + rarely)()


class Parent(Author):
    """Makes a family deck."""

    def drop_photos(self):
        names = self.chance.sample(["KS.png", "QH.png", "7D.png", "back.png", "Mei.png", "Tom.png"], 2)
        for name in names:
            self.picture.with_name(name).write_bytes(png(f"#{self.chance.randbytes(3).hex()}"))
        self.studio.show("photos")
        self.studio.drop(map(self.picture.with_name, names))

    def choose_card(self):
        self.studio.show("photos").grid.choose(self.chance.choice([*COURTS[:2], Card.parse("HQ"), BACK]))

    def write_caption(self):
        self.choose_card()
        if self.studio.editor("Caption").isVisible():
            self.studio.set("Caption", self.chance.choice(["Mei", "Uncle Tom", " "]))

    def swap(self):
        self.choose_card()
        self.studio.drag_photo(self.studio.photo_grid.face, self.chance.choice(COURTS))

    def remove_photo(self):
        self.choose_card()
        self.studio.page.remove.click()

    def change_frames(self):
        self.choose_card()
        self.studio.set("Frames", self.chance.choice(["Oval", "Whole card", "Double-headed"]))

    def change_design(self):
        self.studio.choose_part(self.chance.choice(["clear", "pixel"]))

    def import_suit(self):
        page = self.studio.show("marks")
        self.picture.write_bytes(ring(f"#00{self.chance.randbytes(2).hex()}"))
        self.studio.drop([self.picture], on=page.tiles[self.chance.choice(list(Suit))])
        self.finish_tracing()

    def tick_own_colours(self):
        self.studio.show("marks").keep_colours.click()
        self.finish_tracing()

    def finish_tracing(self):
        if self.studio.dialogs(TracingDialog):
            self.studio.use_tracing()

    def describe(self):
        dialog = self.studio.ask_to_export()
        dialog.version.setText(str(self.chance.randrange(9)))
        dialog.cover_cards[1].setCurrentIndex(self.chance.randrange(53))
        self.studio.press("Export…")
        self.studio.dialog(QFileDialog).reject()

    def do_something(self):
        often = [self.drop_photos, self.write_caption, self.swap, self.import_suit, self.tick_own_colours]
        self.chance.choice([*2 * often, self.remove_photo, self.change_frames, self.change_design, self.describe])()


class EffectAuthor:
    def __init__(self, studio, seed, sound):
        self.studio, self.chance, self.sound = studio, random.Random(seed), sound

    def change_moment(self):
        self.studio.show_moment(self.chance.choice(MOMENTS))

    def select(self):
        self.studio.effect_parts.setCurrentRow(self.chance.randrange(self.studio.effect_parts.count()))

    def add(self):
        self.studio.pick(self.chance.choice(["Particles", "A trail", "A prop on the table"]))

    def remove(self):
        self.studio.page.remove.trigger()

    def drag_path(self):
        if self.studio.preview.path:
            by = [complex(self.chance.uniform(-80, 80), self.chance.uniform(-80, 80)) for _ in range(2)]
            self.studio.drag_path(self.chance.random(), *by)

    def delete_point(self):
        self.studio.key(self.chance.choice([Qt.Key.Key_Delete, Qt.Key.Key_Up]), on=self.studio.preview)

    def drag_key(self):
        timeline = self.studio.timeline
        if timeline.tracks:
            name = self.chance.choice(list(timeline.tracks))
            start = timeline.point_of(name, self.chance.choice(timeline.tracks[name].times), 0)
            self.studio.drag(timeline, start, start + QPointF(9, 9), start + QPointF(-20, self.chance.uniform(-9, 9)))

    def rename(self):
        for name in ("Effect name", "name"):
            if self.studio.editor(name).isVisible():
                self.studio.set(name, f"Mine {self.chance.randrange(100)}")

    def choose_sound(self):
        if self.chance.random() < 0.3:
            self.studio.page.take_picture(self.sound)
        elif self.studio.editor("sound").isVisible():
            self.studio.set("sound", self.chance.choice(["An oink", "A chime", "As usual"]))

    def do_something(self):
        others = [self.change_moment, self.select, self.add, self.remove, self.delete_point, self.drag_key]
        self.chance.choice([*others, self.drag_path, self.drag_path, self.rename, self.choose_sound])()


@pytest.mark.parametrize(("who", "seed", "steps"), [(Author, 1, 120), (Author, 2, 120), (Parent, 3, 45)])
def test_random_edits_are_saved_whole_and_undone_to_the_first_document(studio, tmp_path, who, seed, steps):
    (picture := tmp_path / "a.png").write_bytes(png("teal", (90, 60)))
    edit_save_and_undo(studio, who(studio, seed, picture), tmp_path / "work.gzskin", steps)


def test_random_edits_of_effects_are_saved_whole_and_undone_too(effects_studio, tmp_path):
    (sound := tmp_path / "a.wav").write_bytes(wav(0.1))
    edit_save_and_undo(effects_studio, EffectAuthor(effects_studio, 1, sound), tmp_path / "work.gzskin", 120)
    effects = [effect for moment in MOMENTS if (effect := effects_studio.skin.effect(moment))]
    assert any(each.sound for each in effects) and any(each.motion.side for each in effects)


def edit_save_and_undo(studio, author, path, steps):
    catalogue = studio.document.catalogue
    states = [studio.skin]
    for _ in range(steps):
        author.do_something()
        assert studio.history.count() in (len(states) - 1, len(states))
        states[studio.history.count() :] = [studio.skin]
    assert len(states) > steps / 3
    for state in reversed(states):
        assert studio.skin == state
        storage.save(state, path, catalogue)
        assert read_bundles(path, catalogue) == [state.self_contained(catalogue)]
        studio.command("undo")
    assert not studio.is_modified
    for state in states[1:]:
        studio.command("redo")
        assert studio.skin == state
