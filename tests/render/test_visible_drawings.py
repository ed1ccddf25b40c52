"""An SVG loses the shapes that make no difference to its look. Each of those has the number 777 in it."""

import pytest

from gongzhu.render.pictures import picture
from gongzhu.skins.exchange.path_data import subpaths
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.layers import PatternLayer, PictureLayer
from gongzhu.skins.parts.scenery import Backdrop
from tests.bundles import files_of, own_skin, svg
from tests.render.sharing import difference, exported, skin_with

SECRET, COVER = '<circle cx="5" cy="5" r="1.777"/>', '<rect x="2" y="2" width="6" height="6" fill="teal"/>'
BESIDE = '<circle cx="25" cy="5" r="1.777"/>'
FADE = '<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-opacity="{}"/></linearGradient>'
HIDDEN = {
    "covered": SECRET + COVER,
    "covered by two": SECRET + '<path d="M2 2h4v6H2z"/><path d="M4 2h4v6H4z" fill="currentColor"/>',
    "covered by a line": SECRET + '<g stroke="red" stroke-width="5"><path d="M1 5h8"/></g>',
    "covered by a gradient": FADE.format(1) + SECRET + COVER.replace("teal", "url(#a)"),
    "moved under": f'<g transform="translate(-20)"><g>{BESIDE}</g></g><g transform="rotate(30 5 5)">{COVER}</g>',
    "in a faint group": f'<g style="opacity:.5">{SECRET}{COVER}</g>',
    "in what is used": f'<defs><g id="a">{SECRET}{COVER}</g></defs><use href="#a" x="1"/>',
    "used out of sight": f'<defs><g id="a">{SECRET}</g></defs><use href="#a"/><use href="#a" x="20"/>{COVER}',
    "part of a path": f'<path d="m0 0h1v1zm4 4h1.777v1zm5 5 1 0 0 1"/>{COVER}',
    "beside a hairline": BESIDE + '<path d="M0 9h9" stroke="red" style="vector-effect:non-scaling-stroke"/>',
    "unpainted": '<circle cx="5" cy="5" r="1.777" fill="none"/><path d="M0 0h1v1z"/>',
}
SHOWN = {
    "through a faint cover": SECRET + COVER.replace("/>", ' fill-opacity=".9"/>'),
    "through a faint group": f'{SECRET}<g opacity=".9">{COVER}</g>',
    "through a fade": FADE.format(0) + SECRET + COVER.replace("teal", "url(#a)"),
    "by its line": SECRET.replace("/>", ' stroke="red" stroke-width="3"/>') + COVER,
    "where it is used": f'<g id="a">{BESIDE}</g><use href="#a" x="-20"/>',
    "as a speck": '<circle cx="5" cy="5" r="1.777" transform="scale(.0001)"/>',
    "as a hole": '<path fill-rule="evenodd" d="M1 1h8v8H1zM4 4h1.777v1z"/>',
    "by moving a gradient": FADE.format(1) + '<path fill="url(#a)" d="M0 0h9v9zM20 0h1.777v1z"/>',
}


@pytest.fixture
def catalogue(qapp):
    return Catalogue()


def drawing(body):
    return named_by_content(svg(body), ".svg")


def holds_the_secret(resolved, catalogue):
    return any(b"1.777" in content for content in files_of(resolved, catalogue).values())


@pytest.mark.parametrize("case", HIDDEN | SHOWN)
def test_a_shape_goes_only_if_it_makes_no_difference(catalogue, case):
    """The stray shape is still there if a wrong guess made the export keep the whole drawing."""
    resolved, original = own_skin(catalogue), drawing((HIDDEN | SHOWN)[case] + '<circle cx="-9" r="1.555"/>')
    shared = exported(resolved.wearing(resolved.suits.but(shapes=[original] * 4)), catalogue)
    assert holds_the_secret(shared, catalogue) == (case in SHOWN)
    assert b"1.555" not in shared.suits.shapes[0].read()
    assert difference(*(picture(each, 300, 300) for each in (original, shared.suits.shapes[0]))).max() == 0
    assert exported(shared, catalogue).suits == shared.suits


def test_every_kind_of_drawing_is_cleared_and_stays_a_drawing(catalogue):
    def marked(colour, beside=BESIDE):
        return drawing(SECRET + COVER.replace("teal", colour) + beside)

    resolved = skin_with(
        [PatternLayer(picture=marked("red"), tile=(90, 90)), PictureLayer(picture=marked("tan", ""), on=["SQ"])],
        catalogue,
    )
    for part in (
        resolved.numbers.but(id="own", glyphs=dict.fromkeys(resolved.numbers.glyphs, marked("blue"))),
        resolved.background.but(layers=[Backdrop(picture=marked("green"))]),
        resolved.effect("land").but(emitters=[{"sprites": [marked("gold")]}]),
    ):
        resolved = resolved.wearing(part)
    shared = exported(resolved, catalogue)
    assert not holds_the_secret(shared, catalogue)
    assert all(asset.is_vector for part in shared.own_parts(catalogue) for asset in part.assets())


def test_of_thousands_of_shapes_just_the_covered_ones_go(catalogue):
    dots = "".join(f'<circle cx="{n % 50 / 5}" cy="{n // 50 / 5}" r=".09"/>' for n in range(2500))
    resolved = own_skin(catalogue)
    shared = exported(resolved.wearing(resolved.suits.but(shapes=[drawing(dots + COVER)] * 4)), catalogue)
    assert shared.suits.shapes[0].read().count(b"<circle") == 2500 - 29 * 29


def test_subpaths_begin_where_they_did():
    pieces = subpaths("m1 1 2 0v2zm1-1a1 1 0 011.5.5H3 m-1,1e0c0 0 0 0 1 1 M7 7 8 8")
    assert pieces == ["M1 1l2 0v2z", "M2 0a1 1 0 011.5.5H3 ", "M2 1.5c0 0 0 0 1 1 ", "M7 7L8 8"]
