"""Invitations: all that someone needs to reach a server, and perhaps a room on it, as one piece of text.

To a room on an ordinary server, the invitation is the room's link. To a game's own host it is `GONGZHU-` and then only
letters and digits, which say how many they are and end in a checksum. So whatever a chat program puts around them or
between them can be dropped.
"""

import base64
import binascii
import hashlib
import re
import struct
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import AddressValueError, IPv4Address
from urllib.parse import urlsplit

from gongzhu.base.messages import Message, UserError
from gongzhu.protocol.rooms import CODE_LENGTH, CODE_LETTERS, MISREADINGS, clean_code

PIN_BYTES, KEY_BYTES, MOST_ADDRESSES = 16, 10, 6
KEY_HEADER = "Gongzhu-Key"
_PREFIX, _FORMAT = "GONGZHU", "1"
_HEAD = struct.Struct(f">{PIN_BYTES}s{KEY_BYTES}sH")
_BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_CHECK_LETTERS = 3
_LINK = re.compile(
    r"((?:https?://)?(?:[a-z0-9][a-z0-9.-]{0,252}|\[[0-9a-f:]{2,39}\])(?::\d+)?(?:/[\w.~-]{1,64}){0,8}?)"
    r"/r/((?:-?[a-z0-9]){10})",
    re.IGNORECASE | re.ASCII,
)
_LINE_BREAK = re.compile(r"[\r\n][\s>]*")
_LONGEST_TEXT = 5000


@dataclass(frozen=True)
class Endpoint:
    """Where one server answers. A game's own host also has the `pin` of its certificate, and a `key` that admits."""

    address: str
    pin: str = ""
    key: str = field(default="", repr=False)

    @property
    def id(self) -> str:
        """A game's host is the same server wherever it moves."""
        return self.pin or self.address

    def invitation_text(self, code: str | None = None) -> str:
        """Empty for a game's host that was reached by its name, since an invitation has room only for numbers."""
        try:
            return Invitation((self.address,), code, self.pin, self.key).text
        except AddressValueError:
            return ""


@dataclass(frozen=True)
class Invitation:
    """With a `pin`, the addresses are those of one computer: `https://`, IPv4, and all with the same port."""

    addresses: tuple[str, ...]
    code: str | None = field(default=None, repr=False)
    pin: str = ""
    key: str = field(default="", repr=False)

    @property
    def text(self) -> str:
        if not self.pin:
            return room_link(self.addresses[0], self.code) if self.code else self.addresses[0]
        places = [urlsplit(address) for address in self.addresses[:MOST_ADDRESSES]]
        packed = _HEAD.pack(bytes.fromhex(self.pin), bytes.fromhex(self.key), places[0].port)
        packed += b"".join(IPv4Address(place.hostname).packed for place in places)
        shape = CODE_LETTERS[2 * len(places) + bool(self.code)]
        body = _FORMAT + shape + _letters(packed) + (self.code or "")
        return f"{_PREFIX}-{body}{_checksum(body)}"


def pin_of(certificate: bytes) -> str:
    """Of a certificate in DER. To pass for it, another would have to match 128 bits."""
    return hashlib.sha256(certificate).digest()[:PIN_BYTES].hex()


def room_link(address: str, code: str) -> str:
    return f"{address}/r/{code}"


def find_invitation(text: str) -> Invitation | None:
    """The invitation somewhere in the text, or None. Raises `UserError` for one that cannot be read.

    A link's address is as it was typed, and may lack a scheme.
    """
    text = unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).replace("。", ".")
    text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    letters = re.sub("[^0-9A-Z]", "", text.upper())
    for start in re.finditer(_PREFIX + _FORMAT, letters):
        with suppress(ValueError):
            return _unpacked(letters[start.end() - 1 :].translate(MISREADINGS))
    links = [link for each in (text, _LINE_BREAK.sub("", text)) if (link := _LINK.search(each))]
    for link in sorted(links, key=lambda link: "://" not in link[1]):  # the end of a broken link looks like a link
        if code := clean_code(link[2]):
            return Invitation((link[1],), code)
    if re.search(f"{_PREFIX}-[2-9][0-9A-Z]{{20}}", text.upper()):
        raise UserError(Message("This invitation comes from a newer Gong Zhu. Update yours to join."))
    if re.search(f"{_PREFIX}-{_FORMAT}", text.upper()) or "/r/" in text:
        raise UserError(Message("Part of this invitation is missing or has changed. Copy the whole of it again."))
    return None


def read_invitation(text: str) -> Invitation:
    """Raises `UserError`."""
    if (invitation := find_invitation(text)) is None:
        raise UserError(Message("That is not an invitation. One starts with GONGZHU-, or is the link to a room."))
    return invitation


def _unpacked(letters: str) -> Invitation:
    """From the start of the letters, which may run on. Raises `ValueError`."""
    addresses, has_code = divmod(CODE_LETTERS.index(letters[1:2]), 2)
    code_at = 2 + len(_letters(bytes(_HEAD.size + 4 * addresses)))
    end = code_at + CODE_LENGTH * has_code
    if not addresses or letters[end : end + _CHECK_LETTERS] != _checksum(letters[:end]):
        raise ValueError("the checksum is wrong")
    standard = letters[2:code_at].translate(str.maketrans(CODE_LETTERS, _BASE32))
    packed = base64.b32decode(standard + "=" * (-len(standard) % 8))
    pin, key, port = _HEAD.unpack_from(packed)
    hosts = (IPv4Address(packed[at : at + 4]) for at in range(_HEAD.size, len(packed), 4))
    code = clean_code(letters[code_at:end])
    return Invitation(tuple(f"https://{host}:{port}" for host in hosts), code, pin.hex(), key.hex())


def _letters(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").translate(str.maketrans(_BASE32, CODE_LETTERS))


def _checksum(letters: str) -> str:
    return _letters(binascii.crc32(letters.encode()).to_bytes(4))[:_CHECK_LETTERS]
