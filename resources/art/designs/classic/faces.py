"""Faces, all looking left or ahead, with brows at y 205, eyes at 226 and the chin near 335."""

from collections.abc import Iterable

from art.canvas import Canvas
from art.designs.classic.material import INK, RAVEN, SKIN, TAN, WHITE, Tones
from art.features import Features
from art.pen import Shape, crescent, join, mirror, oval, put, shape, taper
from art.traits import cast

_CREASE, _LIP, _ROUGE = "#8a4a36", "#cf6f62", "#c92f3c"
_ELDER = "312,170! 306,204 310,226 305,252 314,292 350,335 404,312 428,258 430,210 428,170!"
_FEATURES = Features(
    view="turned",
    eyes=(
        "368,230 376,220 391,219 406,228; 368,230 388,235 406,228; 364,209 388,200 413,208",
        "342,230 334,221 322,220 313,227; 342,230 326,235 313,227; 343,210 325,201 307,206",
    ),
    nose="346,212 348,230 342,250 337,262 342,269 351,270; 359,258 363,264 360,270; 348,268 353,266 359,269",
    mouth=(332 + 292j, 351 + 293j, 376 + 290j),
    chin=333,
    iris=7.6,
    lid=3.8,
    stroke=2.3,
    brows=(9, 3.4, 6),
    lips=9,
    ink=INK,
    crease=_CREASE,
    nose_ink="#5c2c22",
    lipstick=_ROUGE,
    bare_lips="#dc8878",
    white=WHITE,
    folds=True,
    wing=0.03,
)
_CAST = cast(
    CK="kind eyes, looks right, bushy brows, broad nose, lined",
    CQ="hooded eyes, looks right, level brows, small nose, pursed lips, mole",
    CJ="kind eyes, looks right, level brows, snub nose, smile, freckles",
)


def _skin(
    c: Canvas, spec: str | Shape, shadows: Iterable[str], cheeks: Iterable[tuple[float, float]], shade: float
) -> None:
    face = c.paint(shape(spec) if isinstance(spec, str) else spec, SKIN)
    c.paint(face & join([crescent(face, -13, -3), *map(shape, shadows)]), TAN, opacity=shade)
    for x, r in cheeks:
        c.paint(face, c.glow(x, 262, r, "#e8604e/.5", "#e8604e/0"))
    c.paint(face, "none", 2.4)


def _eye(c: Canvas, lid: str, low: str, x: float, iris: str, weight: float = 3.6, r: float = 7) -> None:
    first, *arch, last = lid.split()
    eye = c.paint(shape(" ".join([first + "!", *arch, last + "!", low])), WHITE, 0.9)
    c.paint(oval(x, 226, r) & eye, iris, 1)
    c.paint(oval(x, 226, r / 2) & eye | taper(lid, 1.2, weight, weight, 1.6))
    c.paint(oval(x - 2.4, 224.6, 1.6), "#fff")


def _lines(c: Canvas, specs: str, width: float = 1.5, colour: str = _CREASE) -> None:
    c.paint(join(taper(spec, width) for spec in specs.split(";")), colour)


def neck(c: Canvas, width: float = 0) -> None:
    g = shape(
        f"{346 - width},300! {346 - width},350 {322 - width},384! 380,410! {436 + width},376! {408 + width},340 "
        f"{408 + width},270!"
    )
    c.paint(g, SKIN)
    c.paint(g & shape("320,300! 340,345! 376,346 404,326! 412,360! 450,390! 440,270!"), TAN, opacity=0.7)
    c.stroke(
        [
            f"{346 - width},300 {346 - width},350 {336 - width},368",
            f"{408 + width},270 {408 + width},340 {420 + width},360",
        ],
        2.2,
    )


def elder(c: Canvas, hair: Tones, iris: str) -> None:
    shadows = (
        "300,170! 440,170! 440,192! 365,184 300,192!",
        "362,214 385,210 410,218 400,226 372,230 366,252! 358,232",
        "312,214 330,213 343,222 338,230 312,230",
        "338,272! 364,260 372,272 356,284",
    )
    _skin(c, _ELDER, shadows, ((396, 30), (314, 22)), 0.7)
    _eye(c, "368,229 376,221 390,220 404,229", "386,234", 382, iris)
    _eye(c, "315,228 321,221 332,221 341,229", "327,233", 325, iris)
    c.paint(taper("349,208 349,228 340,250 333,265 340,273 352,274", 0, 2, 2.8, 3, 1))
    _lines(c, "361,257 368,265 363,274;346,271 354,268 361,272", 3, INK)
    _lines(c, "369,221 386,214 405,222;314,221 326,216 340,221;372,238 388,241 403,235;316,237 326,239 337,236")
    _lines(c, "406,229 412,228 418,224;406,233 412,235 417,239;369,257 382,266 391,281;330,194 358,190 396,192")
    for spec, w in (("361,212 380,204 399,201 416,211", 10), ("346,212 330,205 315,202 301,209", 9)):
        c.paint(taper(spec, w * 0.6, w, w * 0.7, 0), hair[0], 1.5)


def lips_in_beard(c: Canvas, x: float) -> None:
    c.paint(put(shape("-17,293! 0,288 18,293! 0,305"), x), _LIP, 1.5)
    c.paint(put(taper("-21,293 0,295 22,292", 3.4), x))


def elder_ahead(c: Canvas, hair: Tones, iris: str) -> None:
    shadows = (
        "300,170! 440,170! 440,192! 368,184 300,192!",
        "378,214 396,210 420,218 410,228 386,232 383,262! 375,240",
        "358,214 340,210 316,218 326,228 356,230",
        "354,274! 382,272! 368,286",
    )
    _skin(
        c,
        mirror(shape("368,170! 428,170! 430,220 428,262 408,312 368,338!"), 368),
        shadows,
        ((406, 26), (330, 26)),
        0.7,
    )
    with c.group(copies=["matrix(-1 0 0 1 736 0)"]):
        _eye(c, "381,229 389,221 402,220 415,228", "398,234", 397, iris)
        _lines(c, "382,221 398,214 416,221;385,238 400,241 414,235;387,258 399,267 406,281;372,199 372,207 374,215")
        _lines(c, "381,255 387,265 381,274;368,276 375,270 383,272", 3, INK)
        c.paint(taper("375,214 394,205 412,200 426,208", 7, 11, 7, 0), hair[0], 1.5)
    _lines(c, "376,218 375,238 379,258;360,224 360,242 357,258;334,192 368,188 402,192", 1.8)


def _young_outline(*, lady: bool) -> str:
    jaw = "311,282 326,312 348,330 378,323 412,294" if lady else "310,286 322,318 346,335 380,329 416,300"
    return f"316,160! 307,200 310,226 306,252 {jaw} 428,252 432,210 428,160!"


def of_clubs(c: Canvas, rank: str, hair: Tones) -> None:
    """Clubs turn their heads as hearts do, so it is their features that must differ."""
    person = _CAST["C" + rank]
    skin = _FEATURES.outline(person, shape(_ELDER if rank == "K" else _young_outline(lady=rank == "Q")))
    _skin(c, skin, ["364,216 386,211 408,220 400,226 372,228 362,246! 360,230"], ((392, 32), (314, 22)), 0.55)
    _FEATURES.paint(c, person, skin, "#6a3a1c", "" if hair is RAVEN else hair[0])


def youth(c: Canvas, hair: Tones, iris: str, *, lady: bool) -> None:
    shadows = (
        "364,216 386,211 408,220 400,226 372,228 362,246! 360,230",
        "340,270! 358,262 362,270 352,278",
        "342,308! 364,306! 353,314",
    )
    _skin(c, _young_outline(lady=lady), shadows, ((392, 32), (314, 22)), 0.45)
    weight = 4.6 if lady else 3.6
    _eye(c, "368,230 376,220 391,219 406,227", "388,235", 383, iris, weight, 8)
    _eye(c, "342,230 334,221 322,220 313,226", "326,235", 326, iris, weight, 7.4)
    _lines(c, "369,221 386,213 405,220;314,219 326,214 340,221")
    c.paint(taper("346,212 348,230 342,250 337,262 342,269 351,270", 0, 1.4, 2, 2.4, 0.6), "#5c2c22")
    _lines(c, "359,258 363,264 360,270;348,268 353,266 359,269", 2.2, "#5c2c22")
    brow = 3.4 if lady else 6
    for spec in ("364,208 388,199 412,208", "343,209 325,200 309,205"):
        c.paint(taper(spec, brow * 0.7, brow, 0), hair[2])
    if lady:
        _lines(c, "400,224 408,225 414,219;318,223 311,223 305,218", 3, INK)
        c.paint(shape("334,291! 345,284 351,287! 358,284 374,290! 362,301 345,302"), _ROUGE, 0.9)
        c.paint(taper("344,297 352,298 360,296", 2.6), "#f7a8a0")
    else:
        c.paint(shape("334,292! 346,287 351,289! 358,287 374,291! 361,300 345,301"), "#dc8878")
        _lines(c, "373,285 378,288 379,294;344,309 352,307 362,309")
    c.paint(taper("331,290 351,293 377,288", 2.6), "#4a1820")


def profile(c: Canvas, hair: Tones, iris: str, rank: str) -> None:
    nose = {
        "K": "309,204 313,219 301,240 290,262 295,271 309,274!",
        "Q": "312,203 315,222 307,245 299,261 302,269 311,273!",
        "J": "310,204 314,221 305,243 295,261 299,270 310,274!",
    }[rank]
    chin = "315,321 326,332 356,327 398,298" if rank == "Q" else "312,324 324,337 360,333 402,306"
    shadows = ("324,218! 344,208 368,218! 352,231", "310,274! 322,262 328,272")
    _skin(
        c,
        f"324,160! 315,180 {nose} 310,281 306,288! 312,294! 309,301 315,310 {chin} 430,244 426,160!",
        shadows,
        ((360, 36),),
        0.5,
    )
    _eye(c, "326,223 340,220 352,223 362,229", "343,235 330,234!", 336, iris, 4.4 if rank == "Q" else 3.6)
    _lines(c, "328,217 343,213 360,221")
    _lines(c, "304,267 312,265 319,268;316,254 324,262 320,271", 2.6, "#5c2c22")
    brow = {"K": 10, "Q": 3.6, "J": 6}[rank]
    c.paint(
        taper("317,208 342,200 370,211", brow * 0.7, brow, 0), hair[1] if rank == "K" else hair[2], 1.2 * (rank == "K")
    )
    c.paint(shape("309,283! 318,286 332,291! 320,302 310,302! 313,294! 307,288!"), _ROUGE if rank == "Q" else "#dc8878")
    c.paint(taper("311,294 323,294 335,289", 2.6), "#4a1820")
    if rank == "K":
        _lines(c, "364,229 371,228 377,224;364,233 370,236 375,241;332,240 345,242 358,237;326,256 340,266 346,280")
    if rank == "Q":
        _lines(c, "332,222 324,222 318,217", 3, INK)
