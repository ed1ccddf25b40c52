"""How a game's host is found on the local network, and how a room's code gets someone in.

An announcement is public, and anyone could forge one. So the code is never sent: each side shows that it knows it, by
a proof that is good only with one certificate. A false host can neither pass the proof on nor work out the code.
"""

import hashlib
from functools import lru_cache
from ipaddress import ip_address
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import Field

from gongzhu.protocol.invitations import KEY_BYTES, PIN_BYTES
from gongzhu.protocol.ranked import Wire

if TYPE_CHECKING:
    from zeroconf import Zeroconf

SERVICE = "_gongzhu._tcp.local."
EVERY_NETWORK = "0.0.0.0"
_Key = Annotated[str, Field(pattern=f"^[0-9a-f]{{{2 * KEY_BYTES}}}$")]
_Pin = Annotated[str, Field(pattern=f"^[0-9a-f]{{{2 * PIN_BYTES}}}$")]
_Proof = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]


class HostDetails(Wire):
    """Where a game's host takes TLS. None of it is secret."""

    pin: _Pin
    port: Annotated[int, Field(ge=1, le=65535)]


class Hosting(HostDetails):
    """What a host's server tells the game that started it."""

    key: _Key
    phones_port: int


class AdmissionRequest(Wire):
    proof: _Proof


class Admission(Wire):
    proof: _Proof
    key: _Key


class Proofs(NamedTuple):
    visitor: str
    host: str


@lru_cache(maxsize=256)
def proofs(code: str, pin: str) -> Proofs:
    """Slow enough that trying all 2 ** 50 codes would take far longer than a room lasts."""
    both = hashlib.pbkdf2_hmac("sha256", code.encode(), f"gongzhu {pin}".encode(), 20_000).hex()
    return Proofs(both[:32], both[32:])


def open_zeroconf(network: str) -> "Zeroconf":
    """`network` is this computer's address on it, or `EVERY_NETWORK`. Raises `OSError` or `RuntimeError`."""
    from zeroconf import Zeroconf

    if network == EVERY_NETWORK:
        return Zeroconf()
    # Multicast would take a port on every network.
    return Zeroconf([network], unicast=ip_address(network).is_loopback)
