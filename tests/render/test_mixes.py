"""Every design with every suit set and every number style."""

from functools import cache

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from gongzhu.qt.images import blank, painting, to_rect
from gongzhu.render.cards import GLYPH_SQUEEZE, paint_index
from gongzhu.render.layers import paint_mark
from gongzhu.render.legibility import INDEX_CONTRAST, contrast, faults, pixels
from gongzhu.render.pictures import aspect
from gongzhu.rules import DECK, Suit, parse_cards
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import FillLayer, PictureLayer
from gongzhu.skins.parts.marks import NumberStyle, SuitSet
from gongzhu.skins.parts.mix import Mix
from gongzhu.skins.parts.paint import Box

pytestmark = pytest.mark.usefixtures("qapp")
CATALOGUE = Catalogue()
DESIGNS, SUIT_SETS, NUMBER_STYLES = (CATALOGUE.all(kind, pytest.fail) for kind in (Design, SuitSet, NumberStyle))
CLASSIC = Deck.of(Mix(), CATALOGUE, pytest.fail)
ZOOM = 0.4
SOLID_SHARE = 0.08  # of a box: the least that must have full contrast, about one thin stroke across it


def index_on_paper(deck, card):
    image = blank(round(280 * ZOOM), round(560 * ZOOM), deck.design.paper)
    with painting(image) as painter:
        painter.scale(ZOOM, ZOOM)
        paint_index(painter, deck, card)
    return pixels(image)


def region(box, margin=0):
    area = to_rect(box).adjusted(-margin, -margin, margin, margin)
    return slice(max(0, int(area.top() * ZOOM)), int(area.bottom() * ZOOM) + 1), slice(
        max(0, int(area.left() * ZOOM)), int(area.right() * ZOOM) + 1
    )


def assert_index_reads(deck, card, box):
    drawn, paper = index_on_paper(deck, card), pixels(blank(1, 1, deck.design.paper))
    what = f"{deck.suits.id} {deck.numbers.id} {card}"
    assert (contrast(drawn[region(box)], paper) >= INDEX_CONTRAST).mean() >= SOLID_SHARE, what
    for each in (deck.design.boxes.rank, deck.design.boxes.suit):
        drawn[region(each, 2)] = paper
    assert (drawn == paper).all(), what


@cache
def extreme_ranks(numbers_id):
    """The 10, the widest glyph and the narrowest, in alternating colours."""
    by_width = sorted("23456789TJQKA", key=lambda rank: aspect(CATALOGUE.get(NumberStyle, numbers_id).glyphs[rank]))
    return parse_cards(f"HT S{by_width[-1]} D{by_width[0]}")


@pytest.mark.parametrize("design", DESIGNS, ids=lambda design: design.id)
def test_each_card_keeps_its_index_and_pips_clear_of_each_other_and_of_the_art(design):
    assert faults(Deck(design, CLASSIC.suits, CLASSIC.numbers)) == []


@pytest.mark.parametrize("design", DESIGNS, ids=lambda design: design.id)
def test_every_suit_set_and_number_style_keeps_its_contrast_and_stays_in_its_box(design):
    for suits in SUIT_SETS:
        for card in DECK[5::13]:
            assert_index_reads(Deck(design, suits, CLASSIC.numbers), card, design.boxes.suit)
    for numbers in NUMBER_STYLES:
        for card in extreme_ranks(numbers.id):
            assert_index_reads(Deck(design, CLASSIC.suits, numbers), card, design.boxes.rank)


@pytest.mark.parametrize("design", DESIGNS, ids=lambda design: design.id)
def test_each_court_and_the_transformer_has_a_picture_of_its_own(design):
    own = {
        layer.on[0]: layer.picture.read()
        for layer in design.layers
        if isinstance(layer, PictureLayer) and len(layer.on) == 1
    }
    assert len({own[name] for name in ("CT", *(suit + rank for suit in "SHDC" for rank in "JQK"))}) == 13


@pytest.mark.parametrize("part", SUIT_SETS + NUMBER_STYLES, ids=lambda part: f"{part.kind}/{part.id}")
def test_shapes_differ_from_each_other_without_colour(part):
    def silhouette(mark):
        image = blank(24, 24)
        with painting(image) as painter:
            paint_mark(painter, mark, QRectF(image.rect()), "#000000", squeeze=GLYPH_SQUEEZE)
        return pixels(image)[..., 3] > 127

    marks = [part.index_shape(suit) for suit in Suit] if isinstance(part, SuitSet) else part.glyphs.values()
    shapes = np.array([silhouette(mark) for mark in marks])
    differences = (shapes[:, None] ^ shapes).sum(axis=(2, 3))
    assert differences[np.triu_indices(len(shapes), 1)].min() >= 8


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"layers": (FillLayer(paint="#303030", on=("H7",)),)}, "The index of ♥7"),
        ({"layers": (), "boxes": CLASSIC.design.boxes.but(pip_size=260)}, "overlap"),
        (
            {"layers": (), "boxes": CLASSIC.design.boxes.but(rank=Box(x=200, y=10, width=120, height=120))},
            "fanned hand would hide",
        ),
    ],
)
def test_the_checks_find_a_bad_design(change, fault):
    assert any(
        fault in str(each) for each in faults(Deck(CLASSIC.design.but(**change), CLASSIC.suits, CLASSIC.numbers))
    )


def test_a_card_that_is_faint_in_two_inks_counts_once(qapp):
    design = CLASSIC.design.but(layers=(), paper="#14141c")
    found = [str(fault) for fault in faults(Deck(design, CLASSIC.suits, CLASSIC.numbers))]
    assert sum(fault.startswith("The index of") for fault in found) == 52
