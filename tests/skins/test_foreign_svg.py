import base64
import io
from functools import partial

import pytest
import resvg_py
from PIL import Image

from gongzhu.importing.faces import finished
from gongzhu.importing.svg_cards import each_drawn, remove_outside_links
from gongzhu.qt.fonts import has_chinese_font
from gongzhu.skins.exchange.foreign_svg import ForeignSvg, parse_svg
from tests.bundles import png

RED, GREEN = (255, 0, 0, 255), (0, 255, 0, 255)
A4 = 'width="210mm" height="297mm" viewBox="0 0 210 297"'
PIP = '<circle cx="105" cy="145" r="8"/>'


def svg(body, page='viewBox="0 0 100 100"'):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" {page}>{body}</svg>'.encode()
    )


def drawn(content):
    return ForeignSvg(parse_svg(content, "a.svg"), "a.svg").page(100)


def text(words, family="Arial"):
    return svg(f'<text y="60" font-size="50" font-family="{family}">{words}</text>')


@pytest.mark.parametrize("family", ["Arial", "sans-serif", "serif", "monospace", "No Such Font", ""])
def test_text_is_drawn_on_a_computer_with_no_fonts(monkeypatch, family):
    monkeypatch.setattr(resvg_py, "svg_to_bytes", partial(resvg_py.svg_to_bytes, skip_system_fonts=True))
    king, spade, unknown = (drawn(text(words, family)) for words in "K♠拱")
    assert king.getbbox()[1::2] == pytest.approx((25, 60), abs=1)
    assert len({king.tobytes(), spade.tobytes(), unknown.tobytes()}) == 3


@pytest.mark.parametrize("encoding", ["utf-8", "big5", "GBK", "utf-16"])
def test_chinese_is_drawn_in_any_declared_encoding(qapp, encoding):
    if not has_chinese_font():
        pytest.skip("no font has Chinese")
    declared = f'<?xml version="1.0" encoding="{encoding}"?>{text("拱").decode()}'.encode(encoding)
    assert drawn(declared).tobytes() == drawn(text("拱")).tobytes() != drawn(text("豬")).tobytes()


@pytest.mark.parametrize(
    "content",
    [
        svg('<rect width="100" height="100" fill="rgba(0,255,0,1)"/>'),
        svg('<rect width="100" height="100" fill="hsl(120,100%,50%)"/>'),
        svg('<rect width="100" height="100" fill="#00ff00ff"/>'),
        svg('<rect width="100%" height="100%" fill="lime"/>', 'width="100%" height="100%" viewBox="0 0 9 9"'),
        svg('<rect width="99" height="99" fill="lime" stroke="red" stroke-width="200" paint-order="stroke"/>'),
        svg('<path d="M0 0h99v99H0" fill="#ff0"/><path d="M0 0h99v99H0" fill="#0ff" style="mix-blend-mode:multiply"/>'),
        svg(
            '<linearGradient id="a"><stop stop-color="lime"/><stop offset="1" stop-color="lime"/></linearGradient>'
            '<linearGradient id="b" x:href="#a"/><rect width="100" height="100" fill="url(#b)"/>'
        ),
        svg(
            f'<image width="99" height="99" href="data:image/png;base64,{base64.b64encode(png("#00ff00")).decode()}"/>'
        ),
        b'\n <?xml version="1.0"?><svg viewBox="0 0 1 1"><rect width="1" height="1" fill="lime"/></svg>',
    ],
    ids=["rgba", "hsl", "hex alpha", "percent", "paint order", "blend", "linked gradient", "photo", "no namespace"],
)
def test_what_editors_write_comes_out_green(content):
    assert drawn(content).getpixel((50, 50)) == GREEN


def test_a_page_measured_in_inches_keeps_its_shape():
    assert drawn(svg('<rect width="2.5" height="3.5"/>', 'viewBox="0 0 2.5 3.5"')).size == pytest.approx(
        (71, 100), abs=1
    )


def test_no_file_is_read_by_an_image_a_filter_or_an_svg_within(tmp_path):
    (private := tmp_path / "private.png").write_bytes(png("#ff0000"))
    image = f'<image href="{private}" width="100" height="100"/>'
    within = f'<image href="data:image/svg+xml;base64,{base64.b64encode(svg(image)).decode()}"/>'
    filtered = f'<filter id="f"><feImage href="{private}"/></filter><rect width="99" height="99" filter="url(#f)"/>'
    assert drawn(svg(image + within + filtered)).getbbox() is None


def test_qt_is_given_only_links_to_the_files_own_shapes_and_rasters():
    raster = f"data:image/png;base64,{base64.b64encode(png('#ff0000')).decode()}"
    images = (f'<image href="{link}"/>' for link in (raster, "#/../private.png", "data:image/png;/../private.png"))
    remove_outside_links(root := parse_svg(svg('<use href="#a"/>' + "".join(images)), "a.svg"))
    assert [link for element in root for link in element.attrib.values()] == ["#a", raster]


def test_a_card_exported_as_a_png_of_its_whole_page_is_cropped_too():
    page = Image.new("RGBA", (210, 297))
    page.paste("white", (80, 110, 130, 180))
    assert finished(page, "card.png").aspect == 50 / 70


def card_of(body):
    [picture] = each_drawn([(svg(body, A4), "card.svg")], 350)
    return Image.open(io.BytesIO(picture.content))


@pytest.mark.parametrize("sheet", ["", '<rect width="210" height="297" fill="#fff"/>'], ids=["clear", "white"])
@pytest.mark.parametrize("paper", ["#fff", "none"])
def test_a_card_in_the_middle_of_a_page_is_drawn_at_full_size(sheet, paper):
    card = card_of(f'{sheet}<rect x="80" y="110" width="50" height="70" rx="3" fill="{paper}" stroke="red"/>{PIP}')
    assert card.size == pytest.approx((251, 350), abs=4)
    assert card.getpixel((3, 175)) == pytest.approx(RED, abs=60)


def test_a_card_with_neither_paper_nor_outline_is_not_cropped_to_its_pip():
    card = card_of(PIP)
    assert card.getbbox()[2] - card.getbbox()[0] < card.width / 10
