"""Faces, each one pane with painted features: brows at y 330, eyes at 358 and the chin near 495."""

from dataclasses import replace

from art.designs.stained_glass.glass import FLESH, PAINT, SHADE, Window
from art.features import Features
from art.pen import Shape, crescent, join, mirror, oval, put, shape, taper
from art.traits import cast

_TURNED = Features(
    view="turned",
    eyes=(
        "366,362 380,351 400,351 414,361; 366,362 390,368 414,361; 360,337 390,324 428,337",
        "334,362 323,351 309,351 298,361; 334,362 316,368 298,361; 340,338 318,325 294,332",
    ),
    nose="338,332 342,362 332,398 326,412 338,420 350,418; 354,400 362,410 355,419",
    mouth=(320 + 446j, 345 + 448j, 373 + 445j),
    chin=497,
    iris=9.6,
    lid=4.8,
    stroke=3.3,
    brows=(10, 4.6, 7),
    lips=11,
    ink=PAINT,
    crease=PAINT,
    lipstick="#cc2c3c",
    bare_lips="#dc8672",
    white="#fffdf6",
    lashes=False,
    folds=True,
    wing=0.06,
)
_AHEAD = replace(
    _TURNED,
    view="ahead",
    eyes=("392,362 406,351 424,351 438,361; 392,362 415,368 438,361; 386,338 414,324 450,336",),
    nose="393,402 398,410 391,417 376,422 361,417 354,410 359,402",
    mouth=(350 + 446j, 376 + 448j, 402 + 446j),
)
_CAST = cast(
    SK="lowered eyes, drooping brows, long nose, thin lips, lined",
    HK="fierce eyes, stern brows, hooked nose, frown",
    CK="kind eyes, looks right, bushy brows, broad nose, laugh, round face",
    HQ="kind eyes, high brows, small nose, full lips, pointed chin",
    CQ="hooded eyes, gentle brows, long nose, thin lips, long face, lined",
    SJ="narrow eyes, level brows, hooked nose, frown, square jaw, moustache",
    CJ="wide eyes, looks right, one brow up, snub nose, grin, round face, freckles",
)


def _pane(c: Window, face: Shape, shadows: str, *cheeks: float) -> None:
    c.paint(face, c.glow(330, 380, 170, *FLESH[0]))
    for x in cheeks:
        c.paint(face, c.glow(x, 412, 44, "#ee7a6a/.45", "#ee7a6a/0"))
    c.paint(face & join([crescent(face, -14, -4), *map(shape, shadows.split(";"))]), SHADE, opacity=0.28)
    c.paint(put(face.buffer(3.8), 0.6, 0.8) - face.buffer(-0.6))


def half_turned(c: Window, card: str) -> None:
    jaw = "300,440 320,476 348,494 392,484 440,436" if card[1] == "Q" else "298,444 314,482 346,500 396,492 446,444"
    face = _TURNED.outline(_CAST[card], shape(f"302,250! 289,326 293,360 289,396 {jaw} 460,350 456,250!"))
    _pane(c, face, "358,346! 388,330 424,348! 368,360 358,396!;330,420! 360,408 356,426", 402, 300)
    _TURNED.paint(c, _CAST[card], face, {"HK": "#3a6ab0", "HQ": "#3a6ab0", "CJ": "#1e6a58"}.get(card, "#7a5228"))


def ahead(c: Window, card: str) -> None:
    jaw = "452,410 424,466 376,496" if card[1] == "Q" else "456,420 428,476 376,502"
    plain = mirror(shape(f"376,250! 454,250! 460,350 {jaw}!"), 376).buffer(8).buffer(-16).buffer(8)
    face = _AHEAD.outline(_CAST[card], plain)
    _pane(
        c,
        face,
        "386,346! 412,330 446,348! 396,360 392,404!;366,346! 340,330 306,348! 356,358;360,422! 392,420! 376,430",
        424,
        328,
    )
    c.trace("388,336 385,366 390,404;364,336 367,366 363,400", 3)
    _AHEAD.paint(c, _CAST[card], face, "#7a5228")


def profile(c: Window, rank: str) -> None:
    nose = (
        "280,330 283,350 272,380 261,402 265,413 278,418!"
        if rank == "Q"
        else "277,330 282,349 267,376 255,404 262,415 278,419!"
    )
    chin = "284,481 299,497 340,493 398,456" if rank == "Q" else "281,484 298,502 346,498 404,464"
    _pane(
        c,
        shape(f"300,250! 283,296 {nose} 277,428 273,436! 281,444! 277,452 285,464 {chin} 440,380 420,260!"),
        "296,346! 320,332 352,346! 330,362",
        346,
    )
    c.paint(
        shape("277,430! 288,434 306,442! 290,456 278,454! 281,444! 273,436!"), "#cc2c3c" if rank == "Q" else "#dc8672"
    )
    eye = c.paint(shape("303,356! 322,352 346,362! 322,369 306,368!"), "#fffdf6")
    c.paint(oval(313, 359, 7.5, 10) & eye, "#1e6a58")
    c.paint(oval(311, 359, 3.6, 5) & eye | taper("296,353 304,356! 322,352 350,363", 1, 5, 4.5, 0), PAINT)
    c.trace("306,369 324,370 342,364;302,347 322,342 344,351;286,394 296,404 291,415", 2.1)
    c.trace("279,444 294,445 308,439;272,410 282,407 290,411", 3.2)
    c.trace("286,334 320,322 362,338", {"K": 11, "Q": 5.4, "J": 8}[rank])
