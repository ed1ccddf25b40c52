import io
import re
import sys
import threading

import pytest
from PIL import Image
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFileDialog

from gongzhu.base.progress import no_progress
from gongzhu.qt.images import blank, painting
from gongzhu.qt.running_games import is_game_running
from gongzhu.skins.exchange.bundles import pack_name, read_bundles
from gongzhu_studio.model import printing, templates
from gongzhu_studio.model.printing import PAPERS, write_pdf
from tests.bundles import png, unzipped


def test_a_bundle_has_its_label_and_cover_and_is_as_large_as_the_dialog_said(studio, tmp_path):
    dialog = studio.ask_to_export("low")
    for field, text in (dialog.author, "Mei"), (dialog.version, "1.1"), (dialog.description, "For the new year"):
        field.setText(text)
    dialog.cover_cards[2].setCurrentText("Back")
    studio.wait(lambda: "will be" in dialog.size_note.text())
    said = float(re.search(r"([\d.]+) kB", dialog.size_note.text())[1])
    studio.export(path := tmp_path / "ours.gzskin")
    assert path.stat().st_size / 1000 == pytest.approx(said, abs=0.1)
    [shared] = read_bundles(path, studio.document.catalogue)
    assert (shared.skin.author, shared.skin.version, shared.skin.description) == ("Mei", "1.1", "For the new year")
    cover = Image.open(io.BytesIO(unzipped(path)["cover.jpg"]))
    assert cover.getpixel((450, 260)) == pytest.approx((0x23, 0x50, 0x7D), abs=8)
    assert studio.history.count() == 1


def test_a_cancelled_export_changes_nothing(studio):
    studio.ask_to_export().author.setText("Mei")
    studio.press("Export…")
    studio.dialog(QFileDialog).reject()
    assert (studio.is_modified, studio.history.count()) == (False, 0)


def test_a_pack_has_a_name_and_the_next_export_knows_the_author_and_the_folder(studio, tmp_path):
    (folder := tmp_path / "to send").mkdir()
    dialog = studio.ask_to_export("low")
    dialog.pack.item(0).setCheckState(dialog.pack.item(0).checkState().Checked)
    dialog.author.setText("Mei")
    dialog.pack_name.setText("新年 decks")
    studio.export(folder / "pack.gzskin")
    assert pack_name(folder / "pack.gzskin") == "新年 decks"
    studio.open(folder / "pack.gzskin")
    assert "新年 decks is a pack of 2 skins" in studio.question
    studio.press("Cancel")

    studio.document.load(templates.blank(studio.document.catalogue))
    assert studio.ask_to_export().author.text() == "Mei"
    studio.press("Export…")
    assert folder.samefile(studio.dialog(QFileDialog).directory().path())


def test_print_warns_of_a_small_photo_and_writes_the_printers_files(studio, tmp_path):
    (photo := tmp_path / "KS.png").write_bytes(png("teal", (341, 491)))
    studio.drop([photo])
    assert "look soft" in studio.warnings()
    dialog = studio.ask_to_export()
    assert "look soft" in dialog.warnings.text()
    dialog.forms["print"].click()
    assert dialog.print_warning.isVisible() and "soft" not in dialog.warnings.text()
    assert "(150 dpi)" in dialog.print_warning.text()
    studio.export(tmp_path / "print.zip")
    assert len(unzipped(tmp_path / "print.zip")) == 53


def test_the_canvas_shows_the_cut_and_safe_lines_on_request(studio):
    plain = studio.canvas_picture()
    studio.command("print-lines")
    assert studio.canvas_picture() != plain
    studio.command("print-lines")
    assert studio.canvas_picture() == plain


@pytest.mark.parametrize(
    ("paper", "pages", "points"), [("a4", 14, (595, 842)), ("letter", 18, (612, 792)), ("card", 104, (198, 270))]
)
def test_a_pdf_has_every_card_with_its_bleed_and_a_page_of_backs_after_each(studio, tmp_path, paper, pages, points):
    write_pdf(studio.skin, tmp_path / "cards.pdf", PAPERS[paper], threading.Event(), no_progress)
    content = (tmp_path / "cards.pdf").read_bytes()
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", content)
    assert [tuple(map(float, size)) for size in sizes] == [points] * pages
    assert len(re.findall(rb"/Width 825\s+/Height 1125", content)) == 53


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_backs_meet_their_faces_head_to_head_when_a_part_filled_sheet_is_turned(qapp, paper):
    card = blank(825, 1125, "blue")
    with painting(card) as painter:
        painter.fillRect(0, 0, 825, 300, QColor("red"))
    sides = {side: blank(166, 234, "white") for side in (1, -1)}
    for side, page in sides.items():
        with painting(page) as painter:
            painter.setRenderHints(painter.renderHints(), on=False)
            painter.translate(83, 117)
            painter.scale(1 / 15, 1 / 15)
            printing._paint_page(painter, PAPERS[paper], [card] * 3, side)
    front, back = (
        [page.pixelColor(83 + side * x, y).name() for x in (-70, -40, -10, 10, 40, 70) for y in range(22, 230, 55)]
        for side, page in sides.items()
    )
    assert front == back
    assert set(front) == {"#ff0000", "#0000ff", "#ffffff"}


@pytest.mark.skipif(sys.platform == "win32", reason="the program is a shell script")
def test_use_in_game_starts_the_game_only_if_none_is_running(studio, running_game, home, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    (game := tmp_path / "gongzhu").write_text('#!/bin/sh\necho "$@" >> "$GONGZHU_HOME/started"\n')
    game.chmod(0o755)
    studio.use_in_game()
    assert not studio.notes
    running_game.unlock()
    assert not is_game_running()
    studio.press("Use in game")
    studio.wait(lambda: (home / "started").exists() and (home / "started").read_text())
    assert (home / "started").read_text() == f"--wear {studio.skin_id}\n"
