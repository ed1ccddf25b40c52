"""Makes a suit out of shapes that were drawn on a card."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker

from gongzhu.base.messages import Message, UserError
from gongzhu.rules import Suit
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import ShapeLayer
from gongzhu.skins.parts.marks import SuitSet
from gongzhu_studio.model.curves import contours_of, path_of
from gongzhu_studio.model.outlines import inked_svg, outline_of


def mark_of(layers: Sequence[ShapeLayer]) -> Asset:
    """Their silhouette, from back to front. What is painted in the paper's colour is cut out. Raises `UserError`."""
    whole = QPainterPath()
    for layer in layers:
        path, stroker = path_of(contours_of(layer)), QPainterPathStroker()
        stroker.setWidth(layer.thickness)
        stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
        stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        for paint, area in ((layer.fill, path), (layer.stroke, stroker.createStroke(path).simplified())):
            if paint is not None:
                whole = whole.subtracted(area) if paint == "paper" else whole.united(area)
    size = whole.boundingRect().size()
    if size.isEmpty():
        raise UserError(Message("There is no shape to be seen in it."))
    return inked_svg(outline_of(whole), QRectF(0, 0, size.width(), size.height()))


def with_suit(suits: SuitSet, suit: Suit, mark: Asset) -> SuitSet:
    def put(held: Sequence[Asset | None], new: Asset | None) -> list[Asset | None]:
        return [new if each is suit else held[each] for each in Suit]

    small = suits.index_shapes and put(suits.index_shapes, mark)
    return suits.but(shapes=put(suits.shapes, mark), index_shapes=small, alternatives=put(suits.alternatives, None))
