"""Text from before UTF-8, in an encoding that nothing names."""

import codecs
import re
from contextlib import suppress

_TWO_HANZI = re.compile(r"[\u4e00-\u9fff]{2}")
_EVERYDAY = set("的一是不了人我在有中大作者版本所牌黑桃心方梅花背面王李林明小文紅红塊块撲扑克權权張张陳陈")
_COMMON_CODES = {"cp950": (b"\xa4\x40", b"\xc6\x7e"), "gbk": (b"\xb0\xa1", b"\xd7\xf9")}


def decode_legacy(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    return data.decode(encoding_of(data) or "latin-1").removeprefix("\ufeff")


def encoding_of(data: bytes) -> str | None:
    """UTF-8, Big5 or GBK, if the text reads well in one of them."""
    with suppress(UnicodeDecodeError):
        data.decode()
        return "utf-8"
    score, encoding = max((_plausibility(data, encoding), encoding) for encoding in _COMMON_CODES)
    return encoding if score > 0.5 else None


def _plausibility(data: bytes, encoding: str) -> float:
    """Much Big5 is valid GBK and the reverse, but the wrong reading is full of rare characters."""
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return 0
    if not _TWO_HANZI.search(text):
        return 0
    first, last = _COMMON_CODES[encoding]
    narrow = "gb2312" if encoding == "gbk" else encoding
    wide = [character for character in text if character >= "\u3040" and not "\uff00" <= character <= "\uff65"]
    common = sum(first <= character.encode(narrow, "ignore") <= last for character in wide)
    return (common + sum(character in _EVERYDAY for character in wide)) / len(wide)
