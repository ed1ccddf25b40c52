import pytest
from msgspec import structs

from gongzhu.qt.headless import encoded
from gongzhu.qt.images import blank
from gongzhu.render.cards import render_card
from gongzhu.render.legibility import pixels
from gongzhu.render.pictures import PictureError
from gongzhu.render.scenery import render_background
from gongzhu.rules import Card
from gongzhu.skins.exchange.own_pictures import fitted, own_background
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import MemoryAsset
from gongzhu.skins.parts.layers import (
    BACK,
    FillLayer,
    FrameLayer,
    PatternLayer,
    PictureLayer,
    ShapeLayer,
    SuitLayer,
    TextLayer,
)
from gongzhu.skins.parts.mix import Mix
from gongzhu.skins.parts.paint import Box, Gradient
from gongzhu.skins.parts.placement import pips

pytestmark = pytest.mark.usefixtures("qapp")
CLASSIC = Deck.of(Mix(), Catalogue(), pytest.fail)
KING = Card.parse("HK")
BOX = Box(x=300, y=100, width=200, height=200)
HALVES = MemoryAsset(
    "halves.svg",
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">'
    b'<path d="M0 0h1v2H0z" fill="#00f"/><path d="M1 0h1v2H1z" fill="currentColor"/></svg>',
)
TRIANGLE = "M 0 0 L 1 0 L 0 1 Z"
BLUE, WHITE, INK = "#0000ff", "#ffffff", CLASSIC.design.inks.red


def colour_at(layer, x, y, face=KING, **options):
    deck = structs.replace(CLASSIC, design=CLASSIC.design.but(paper=WHITE, layers=(layer,)), **options)
    return render_card(deck, face, 150).pixelColor(x // 5, y // 5).name()


@pytest.mark.parametrize(
    ("layer", "expected"),
    [
        (FillLayer(box=BOX, paint="ink"), {(400, 200): INK, (400, 400): WHITE, (350, 850): WHITE}),
        (FillLayer(box=BOX, paint=BLUE, mirror=True), {(400, 200): BLUE, (350, 850): BLUE}),
        (FillLayer(box=BOX, paint="#0000ff00"), {(400, 200): WHITE}),
        (FillLayer(box=BOX, paint=Gradient(stops=((0.2, BLUE), (0.8, "ink")))), {(400, 115): BLUE, (400, 285): INK}),
        (FrameLayer(box=BOX, paint=BLUE, thickness=30), {(300, 200): BLUE, (400, 200): WHITE}),
        (PatternLayer(box=BOX, picture=HALVES, tile=(100, 100)), {(325, 200): BLUE, (375, 200): INK, (425, 200): BLUE}),
        (ShapeLayer(box=BOX, outline=TRIANGLE, fill=BLUE), {(330, 130): BLUE, (470, 270): WHITE}),
        (
            TextLayer(box=BOX, outline=TRIANGLE, fill=BLUE, text="7", rotation=180),
            {(330, 130): WHITE, (470, 270): BLUE},
        ),
        (PictureLayer(box=BOX, picture=HALVES), {(330, 200): BLUE, (470, 200): INK}),
        (PictureLayer(box=BOX, picture=HALVES, crop=(0, 0, 0.5, 0)), {(470, 200): BLUE, (530, 200): WHITE}),
        (PictureLayer(box=BOX, picture=HALVES, mask=TRIANGLE), {(330, 130): BLUE, (470, 270): WHITE}),
        (SuitLayer(box=BOX), {(400, 200): INK, (310, 290): WHITE}),
    ],
)
def test_each_kind_of_layer_paints_where_it_says(layer, expected):
    assert {point: colour_at(layer, *point) for point in expected} == expected


@pytest.mark.parametrize(
    ("on", "not_on", "painted"),
    [
        ("faces", "", "HK SK H5 HA"),
        ("back", "", "back"),
        ("H", "A", "HK H5"),
        ("K", "", "HK SK"),
        ("numbers SK", "", "H5 SK"),
        ("courts", "S", "HK"),
    ],
)
def test_a_layer_belongs_to_the_cards_that_it_selects(on, not_on, painted):
    layer = FillLayer(paint=BLUE, on=on.split(), not_on=not_on.split())
    faces = {"back": BACK, **{name: Card.parse(name) for name in ("HK", "SK", "H5", "HA")}}
    assert {name for name, face in faces.items() if colour_at(layer, 375, 40, face) == BLUE} == set(painted.split())


def test_low_resolution_drops_fine_ornament_and_has_one_pip():
    fine = FillLayer(paint=BLUE, fine=True)
    assert (colour_at(fine, 375, 40), colour_at(fine, 375, 40, low_resolution=True)) == (BLUE, WHITE)
    for rank in range(2, 11):
        card = Card.of(KING.suit, rank)
        assert (len(pips(CLASSIC.design, card)), len(pips(CLASSIC.design, card, low_resolution=True))) == (rank, 1)


def test_points_are_printed_where_a_fan_shows_them():
    plain, tagged = (pixels(render_card(CLASSIC, Card.parse("H4"), 150, points=points)) for points in (None, -10))
    assert (plain != tagged)[:, :52].any()
    assert (plain == tagged)[:, 52:].all()


@pytest.mark.parametrize(
    "asset", [MemoryAsset("a.svgz", b"\x1f\x8b\x08 cut"), MemoryAsset("a.svg", b"<svg"), MemoryAsset("a.png", b"")]
)
def test_a_picture_that_will_not_draw_is_named(asset):
    with pytest.raises(PictureError, match=asset.name):
        colour_at(PictureLayer(picture=asset), 0, 0)


def test_a_background_picture_fills_fits_tiles_dims_and_blurs():
    picture = blank(40, 40, "blue")
    for x in range(20, 40):
        for y in range(40):
            picture.setPixelColor(x, y, "red")
    background = own_background(MemoryAsset("halves.png", encoded(picture)), "Halves").but(vignette=0)

    def across(fit, dim=0, blur=0):
        return pixels(render_background(fitted(background, fit).but(dim=dim, blur=blur), 600, 300))[150].astype(int)

    assert (across("fill")[5, 2], across("fill")[594, 0]) == (255, 255)
    assert across("fit")[5, :3].max() < 40 < across("fit")[160, 2]
    assert (abs(across("tile")[1:, 0] // 128 - across("tile")[:-1, 0] // 128)).sum() > 8
    assert across("fill", dim=0.5)[5, 2] == pytest.approx(128, abs=2)
    assert across("fill", blur=1)[290, 0] > across("fill")[290, 0]
