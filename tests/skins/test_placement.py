import pytest

from gongzhu.rules import Card
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.paint import Box
from gongzhu.skins.parts.part import built_in_ids
from gongzhu.skins.parts.placement import index_boxes, pips


def test_boxes_at_their_limits_are_still_placed():
    design = Catalogue().get(Design, "classic")
    left, far = Box(x=-3000, y=0, width=3000, height=100), Box(x=3000, y=3000, width=3000, height=3000)
    design = design.but(boxes=design.boxes.but(rank=left, suit=left, pips=far, pip_size=100))
    assert [box.height for box in index_boxes(design, low_resolution=True)] == [135, 135]
    assert [pip.box.x for pip in pips(design, Card.parse("S4"))] == [3000, 5900, 3000, 5900]
    assert pips(design, Card.parse("S4"), low_resolution=True)[0].box.centre == (4500, 4500)


@pytest.mark.parametrize("design_id", sorted(built_in_ids(Design.kind)))
def test_built_in_pips_stand_clear_of_the_index(design_id):
    design = Catalogue().get(Design, design_id)
    index_right = max(box.x + box.width for box in index_boxes(design))
    pips_left = min(pip.box.x for pip in pips(design, Card.parse("ST")))
    assert pips_left - index_right >= 30
