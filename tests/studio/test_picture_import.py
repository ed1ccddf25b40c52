import pytest
from PySide6.QtCore import QMimeData, QUrl

from gongzhu.render.pictures import aspect, picture
from gongzhu.rules import DECK
from gongzhu_studio.model.picture_import import sources_in, take_content

A4 = 'width="210mm" height="297mm" viewBox="0 0 210 297"'
SUIT = '<path fill="currentColor" d="M105 130l12 18-12 18-12-18z"/>'


def taken(body, page='viewBox="0 0 100 100"', crop=True):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {page}>{body}</svg>'
    return take_content(svg.encode(), "a.svg", 300, None, crop=crop)


def test_a_gradient_linked_as_inkscape_does_stays_a_drawing(qapp):
    asset = taken(
        '<linearGradient id="a"><stop stop-color="#f00"/><stop offset="1" stop-color="#00f"/></linearGradient>'
        '<linearGradient id="b" xlink:href="#a"/><rect width="100" height="100" fill="url(#b)"/>'
    )
    image = picture(asset, 100, 100)
    assert asset.is_vector
    assert min(image.pixelColor(1, 50).red(), image.pixelColor(98, 50).blue()) > 245


def test_one_small_shape_that_qt_would_misread_turns_the_drawing_into_pixels(qapp):
    asset = taken('<rect width="100" height="100" fill="#222"/><rect width="3" height="3" fill="hsl(120,100%,50%)"/>')
    assert picture(asset, 100, 100).pixelColor(1, 1).green() > 240


def test_a_suit_on_a_page_is_cropped_and_still_takes_the_ink(qapp):
    asset = taken(SUIT, A4)
    assert aspect(asset) == pytest.approx(24 / 36, rel=0.03)
    assert picture(asset, 40, 60, "#ff0000").pixelColor(20, 5).name() == "#ff0000"


def test_a_layer_edited_elsewhere_keeps_its_page(qapp):
    assert picture(taken(SUIT, A4, crop=False), 40, 60).pixelColor(20, 5).alpha() == 0


@pytest.mark.parametrize(
    ("names", "sources"),
    [([f"IMG_{number:04}.HEIC" for number in range(1, 53)], 52), ([f"{card}.png" for card in DECK], 1)],
)
def test_a_dropped_folder_of_52_photos_is_an_album_and_one_of_cards_a_deck(tmp_path, names, sources):
    (folder := tmp_path / "dropped").mkdir()
    for name in names:
        (folder / name).touch()
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(folder)])
    assert len(sources_in(data)) == sources
