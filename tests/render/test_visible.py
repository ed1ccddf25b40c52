"""An export holds what the cards show, and nothing else. Whatever must not leave is magenta, or says SECRET."""

import io
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, PngImagePlugin

from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.cards import render_card
from gongzhu.render.pictures import picture
from gongzhu.render.scenery import render_background
from gongzhu.rules import Card
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.installing import install_skins
from gongzhu.skins.library.resolved_skin import ResolvedSkin, named_by_content
from gongzhu.skins.parts.assets import MemoryAsset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import FillLayer, PatternLayer, PictureLayer, TextLayer
from gongzhu.skins.parts.paint import Box
from gongzhu.skins.parts.scenery import Backdrop, Background
from tests.bundles import files_of, own_skin, svg
from tests.render.sharing import difference, exported, skin_with

QUEEN, MAGENTA = Card.parse("HQ"), (255, 0, 255)
DIAMOND = "M 1 0 L 2 1 L 1 2 L 0 1 Z"


def photo(secret=None, suffix=".jpg", seed=1, **options):
    """900 × 1200, of greens and blues, with the secret box in magenta."""
    chance, image = random.Random(seed), Image.new("RGBA", (900, 1200), "#208060")
    pen = ImageDraw.Draw(image)
    for _ in range(80):
        pen.circle((chance.randrange(900), chance.randrange(1200)), 70, (20, *chance.randbytes(2)))
    if secret:
        pen.rectangle(secret, options.pop("colour", MAGENTA))
    stream = io.BytesIO()
    (image.convert("RGB") if suffix == ".jpg" else image).save(stream, Image.registered_extensions()[suffix], **options)
    return MemoryAsset(f"SECRET{suffix}", stream.getvalue())


def layer(asset, **fields):
    return PictureLayer(
        **{"name": "SECRET", "on": ["HQ"], "box": Box.around(375, 525, 600, 800), **fields}, picture=asset
    )


def noted(key):
    notes = Image.Exif()
    notes[0x010E] = "SECRET"
    text = PngImagePlugin.PngInfo()
    text.add_text("Source", "SECRET")
    return {key: {"exif": notes, "xmp": b"<x>SECRET</x>", "pnginfo": text}[key]}


def drawing(body):
    return named_by_content(svg(f'<rect width="5" height="10" fill="#208060"/>{body}'), ".svg")


ALL = (0, 0, 900, 1200)
CASES = {
    "cropped": lambda: [layer(photo((0, 0, 290, 1200)), crop=(0.3401, 0.1, 0.05, 0.2))],
    "masked": lambda: [layer(photo((0, 0, 180, 240)), mask=DIAMOND, stroke="ink", rotation=25)],
    "mirrored": lambda: [layer(photo((0, 0, 150, 200)), mask=DIAMOND, mirror=True, box=Box.around(300, 300, 300, 400))],
    "off the card": lambda: [layer(photo((0, 0, 400, 1200), ".png"), box=Box.around(0, 525, 600, 800))],
    "partly covered": lambda: [
        layer(photo((660, 100, 800, 300)), rotation=90, box=Box.around(375, 525, 450, 600)),
        FillLayer(paint="#000000", box=Box.around(575, 665, 150, 120)),
    ],
    "flipped": lambda: [layer(photo((500, 0, 900, 1200)), flipped=True, box=Box.around(0, 525, 600, 800))],
    "turned": lambda: [
        layer(photo((0, 0, 900, 290)), adjustments={"quarter_turns": 1, "contrast": 0.2}, crop=(0.1, 0, 0.3, 0))
    ],
    "faded out": lambda: [layer(photo((0, 0, 400, 400)), adjustments={"contrast": -1})],
    "covered": lambda: [layer(photo(ALL), box=Box.around(375, 525, 300, 400)), layer(photo())],
    "covered on one card only": lambda: [layer(photo(), on=["Q"]), FillLayer(paint="#000000", on=["SQ"])],
    "hidden": lambda: [layer(photo(ALL), hidden=True), TextLayer(text="SECRET", outline=DIAMOND, hidden=True)],
    "transparent": lambda: [layer(photo(ALL), opacity=0)],
    "on no card": lambda: [layer(photo(ALL), not_on=["H"])],
    "erased": lambda: [layer(photo((0, 0, 400, 400), ".png", colour=(*MAGENTA, 0)))],
    "exif": lambda: [layer(photo(**noted("exif")))],
    "xmp": lambda: [layer(photo(suffix=".webp", **noted("xmp")))],
    "text": lambda: [layer(photo(suffix=".png", **noted("pnginfo")))],
    "trailer": lambda: [layer(MemoryAsset("a.jpg", photo().read() + b"SECRET"))],
    "cropped svg": lambda: [
        layer(drawing('<rect id="SECRET" x="7" width="3" height="9" fill="#f0f"/>'), crop=(0, 0, 0.4, 0))
    ],
    "inked svg": lambda: [
        layer(
            drawing('<path d="M1 1h3v3z" fill="currentColor"/><path d="M7 0h3v9z" fill="SECRET"/>'), crop=(0, 0, 0.4, 0)
        )
    ],
    "beside the page": lambda: [layer(drawing('<path d="M17 0h3v9z" fill="SECRET"/>'))],
    "part of a tile": lambda: [
        PatternLayer(picture=photo((500, 0, 900, 1200)), tile=(600, 800), box=Box(x=90, y=60, width=300, height=900))
    ],
    "a tile's covered copies": lambda: [
        PatternLayer(picture=photo((0, 700, 900, 1100), ".png"), tile=(225, 300), rotation=180, flipped=True),
        *(FillLayer(paint="ink", box=Box(x=0, y=y, width=750, height=140)) for y in (155, 455, 755)),
    ],
    "part of an inked tile": lambda: [
        PatternLayer(
            picture=drawing('<path d="M1 1h3v3z" fill="currentColor"/><path d="M7 0h3v9z" fill="SECRET"/>'),
            tile=(500, 500),
            box=Box(x=450, y=0, width=900, height=900),
        )
    ],
    "svg notes": lambda: [
        layer(
            drawing(
                '<title>SECRET</title><!--SECRET--><g style="display:none"><path d="M0 0h9v9z" fill="SECRET"/></g>'
                '<defs><path id="unused" fill="SECRET" d="M0 0h1v1z"/>'
                '<linearGradient id="SECRET"><stop stop-color="#00f"/>'
                '<stop offset="1"/></linearGradient></defs>'
                '<circle data-name="SECRET" cx="7" cy="5" r="2" fill="url(#SECRET)"/>'
            )
        )
    ],
}


@pytest.fixture
def catalogue(qapp):
    return Catalogue()


def assert_keeps_the_secret(resolved, catalogue):
    assert not any(b"SECRET" in name.encode() + content for name, content in files_of(resolved, catalogue).items())
    for asset in (*resolved.design.assets(), *resolved.background.assets()):
        image = to_pillow(picture(asset, 99, 99)) if asset.is_vector else Image.open(io.BytesIO(asset.read()))
        assert np.abs(np.asarray(image.convert("RGB"), int) - MAGENTA).sum(axis=2).min() > 100


@pytest.mark.parametrize(("case", "low"), [*((case, False) for case in CASES), ("cropped", True), ("masked", True)])
def test_what_no_card_shows_is_left_out_and_the_cards_look_the_same(catalogue, case, low):
    original = skin_with(CASES[case](), catalogue)
    shared = exported(original, catalogue, low=low)
    assert_keeps_the_secret(shared, catalogue)
    change = difference(*(render_card(each.deck, QUEEN, 200 if low else 750) for each in (original, shared)))
    assert change.mean() < 0.7
    assert np.mean(change > 60) < 0.0005
    assert files_of(exported(shared, catalogue, low=low), catalogue) == files_of(shared, catalogue)


def test_a_drawing_that_shows_whole_stays_a_drawing(catalogue):
    shared = exported(skin_with(CASES["svg notes"](), catalogue), catalogue)
    assert shared.design.layers[0].picture.is_vector


def test_a_tile_that_shows_whole_in_pieces_stays_as_it_is(catalogue):
    tile = drawing('<circle cx="7" cy="5" r="2" fill="currentColor"/>')
    pattern = PatternLayer(picture=tile, tile=(300, 300), box=Box(x=-150, y=-150, width=450, height=450))
    assert exported(skin_with([pattern], catalogue), catalogue).design.layers == (pattern,)


def test_a_background_loses_its_file_name_its_covered_picture_and_what_blur_hides(catalogue):
    resolved = own_skin(catalogue)
    layers = [Backdrop(picture=photo(ALL)), Backdrop(picture=photo())]
    original = resolved.wearing(resolved.background.but(name="SECRET", layers=layers, blur=1))
    shared = exported(original, catalogue)
    assert_keeps_the_secret(shared, catalogue)
    assert [Image.open(io.BytesIO(asset.read())).size for asset in shared.background.assets()] == [(108, 144)]
    assert difference(*(render_background(each.background, 640, 400) for each in (original, shared))).mean() < 2


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp"])
def test_a_zoomed_background_is_cut_to_what_any_window_shows(catalogue, suffix):
    resolved, picture = own_skin(catalogue), photo((0, 0, 900, 400), suffix)
    zoomed = Backdrop(picture=picture, zoom=2, anchor=(0.2, 0.9))
    original = resolved.wearing(resolved.background.but(layers=[zoomed]))
    shared = exported(original, catalogue)
    assert_keeps_the_secret(shared, catalogue)
    assert [Image.open(io.BytesIO(asset.read())).size for asset in shared.background.assets()] == [(450, 600)]
    for size in ((640, 300), (300, 640)):
        assert difference(*(render_background(each.background, *size) for each in (original, shared))).mean() < 2


def test_importing_the_export_of_a_zoomed_background_keeps_the_whole_photo(catalogue):
    resolved = own_skin(catalogue)
    original = resolved.wearing(resolved.background.but(layers=[Backdrop(picture=photo(), zoom=2, anchor=(0, 1))]))
    install_skins([original], catalogue)
    [skin] = install_skins([exported(original, catalogue)], catalogue)
    [kept] = catalogue.get(Background, skin.mix.background).layers
    assert (kept.zoom, Image.open(io.BytesIO(kept.picture.read())).size) == (2, (900, 1200))


def test_a_copy_of_built_in_art_keeps_its_drawings_and_its_look(catalogue):
    original = skin_with(catalogue.get(Design, "clear").layers, catalogue)
    shared = exported(original, catalogue)
    assert set(shared.design.assets()) == set(original.design.assets())
    assert render_card(shared.deck, QUEEN, 200) == render_card(original.deck, QUEEN, 200)


def test_a_low_resolution_edition_brings_its_changes_and_spares_the_better_pictures(catalogue):
    kept = [layer(photo(), crop=(0.1, 0.1, 0.1, 0), mask=DIAMOND), layer(photo(seed=2), on=["SQ"])]
    retouched, erased = layer(photo(seed=3), on=["DQ"]), layer(photo(suffix=".png", seed=4), on=["CQ"])
    install_skins([skin_with([*kept, retouched, erased], catalogue)], catalogue)
    retouched = retouched.but(picture=photo((400, 400, 430, 430), seed=3))
    erased = erased.but(picture=photo((0, 0, 300, 300), ".png", seed=4, colour=(0, 0, 0, 0)))
    small = exported(skin_with([*kept, retouched, erased], catalogue), catalogue, low=True)
    for _ in range(2):
        [skin] = install_skins([small], catalogue)
        found = [(each.picture.read(), each.crop) for each in ResolvedSkin.of(skin, catalogue).design.layers]
        assert found == [(each.picture.read(), each.crop) for each in (*kept, *small.design.layers[2:])]


@pytest.mark.parametrize("adjustments", [{}, {"quarter_turns": 1, "saturation": -0.5}])
def test_importing_ones_own_export_keeps_the_uncropped_photo(catalogue, adjustments):
    original = skin_with([layer(photo(), crop=(0.2, 0.1, 0.1, 0), mask=DIAMOND, adjustments=adjustments)], catalogue)
    install_skins([original], catalogue)
    [skin] = install_skins([exported(original, catalogue)], catalogue)
    [kept], [first] = ResolvedSkin.of(skin, catalogue).design.layers, original.design.layers
    assert (kept.picture.read(), kept.adjustments) == (photo().read(), first.adjustments)


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
def test_a_photo_keeps_no_more_pixels_than_a_printer_can_use(catalogue, suffix):
    original = skin_with([layer(photo(suffix=suffix), box=Box.around(375, 525, 300, 400))], catalogue)
    shared = exported(original, catalogue)
    assert Image.open(io.BytesIO(shared.design.layers[0].picture.read())).size == pytest.approx((330, 440), abs=1)
    assert difference(*(render_card(each.deck, QUEEN, 750) for each in (original, shared))).mean() < 0.7
    assert exported(shared, catalogue).design == shared.design
