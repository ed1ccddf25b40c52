"""Cut gems: a flat table, with a ring of triangular facets round it."""

import numpy as np

from art.canvas import Canvas
from art.pen import Shape, join, polygon, put, ring, shape
from art.suits.cutting import BLACK, WHITE, edge, flat, suit_set, trefoil
from gongzhu.skins.parts.marks import SuitSet

FOOT = polygon("-4,14 4,14 7,36 19,50 -19,50 -7,36")
LEAF = 24.5 * np.exp(1j * np.radians(np.arange(8) * 45 + 22.5))
GEMS = {
    "S": [
        (np.array([-50j, 24 - 25j, 45 - 1j, 43 + 21j, 23 + 33j, 20j, -23 + 33j, -43 + 21j, -45 - 1j, -24 - 25j]), -1j)
    ],
    "H": [
        (
            np.array(
                [-29j, 15 - 46j, 36 - 46j, 50 - 27j, 46 - 2j, 49j, -46 - 2j, -50 - 27j, -36 - 46j, -15 - 46j],
            ),
            -3j,
        )
    ],
    "D": [(np.array([-50j, 23 - 26j, 43, 23 + 26j, 50j, -23 + 26j, -43, -23 - 26j]), 0j)],
    "C": [(LEAF + centre, centre) for centre in (-27j, 27 + 11j, -27 + 11j)],
}
HUB = polygon("0,-22 24,14 -24,14")


def silhouette(suit: str) -> Shape:
    mounts = {"S": [FOOT], "C": [FOOT, HUB]}.get(suit, [])
    return join([*mounts, *(shape(girdle) for girdle, _ in GEMS[suit])])


def index_shape(suit: str) -> Shape:
    return trefoil(shape(LEAF * 0.9)) | FOOT if suit == "C" else silhouette(suit)


def pip(c: Canvas, suit: str) -> None:
    body = c.paint(silhouette(suit))
    if suit in "SC":
        c.paint(polygon("0,24 0,50 -19,50 -7,36"), WHITE, opacity=0.25)
    for girdle, centre in GEMS[suit]:
        table = centre + ((girdle + np.roll(girdle, -1)) / 2 - centre) * 0.56
        outer = zip(girdle, np.roll(girdle, -1), table, strict=True)
        inner = zip(np.roll(table, 1), table, girdle, strict=True)
        for strength, facets in ((0.5, outer), (0.22, inner)):
            for corners in facets:
                facet = shape(np.array(corners))
                light = np.cos(np.angle((np.mean(corners) - centre) / (-0.7 - 1j)))
                c.paint(facet, WHITE if light > -0.2 else BLACK, opacity=0.06 + strength * abs(light) * 0.8)
                c.paint(edge(facet, 0.7) & body.buffer(-1), WHITE, opacity=0.25)
        c.paint(
            shape(table),
            c.fade(centre.real - 16, centre.imag - 16, centre.real + 9, centre.imag + 9, f"{WHITE}/0.3", f"{WHITE}/0"),
        )
    c.paint(body - body.buffer(-1.8))
    x, y = {"S": (-14, -14), "H": (-25, -24), "D": (-12, -14), "C": (-7, -35)}[suit]
    c.paint(put(ring(polygon("0,-1.8 11,0 0,1.8"), 4), x, y), WHITE, opacity=0.9)


def build() -> SuitSet:
    return suit_set("faceted", "Faceted", "Cut gems that catch the light.", pip, flat(index_shape))
