"""A host's certificate and its admission key. They are made once, so that invitations and memberships last."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID

from gongzhu.base.files import FileError, file_errors, read_bytes, write_whole
from gongzhu.base.messages import Message
from gongzhu.protocol.invitations import KEY_BYTES, pin_of


@dataclass(frozen=True)
class Identity:
    certificate: Path
    """It holds the private key too."""
    pin: str
    key: str = field(repr=False)


def load_identity(folder: Path) -> Identity:
    """What is missing is made. What is damaged is left as it is, and raises `FileError`."""
    with file_errors(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
    certificate_file, key_file = folder / "certificate.pem", folder / "admission-key.txt"
    try:
        certificate = x509.load_pem_x509_certificate(_kept(certificate_file, _new_certificate))
    except ValueError:
        raise _damaged(certificate_file) from None
    key = _kept(key_file, lambda: secrets.token_hex(KEY_BYTES).encode()).strip()
    if not re.fullmatch(b"[0-9a-f]{%d}" % (2 * KEY_BYTES), key):
        raise _damaged(key_file)
    return Identity(certificate_file, pin_of(certificate.public_bytes(Encoding.DER)), key.decode())


def _kept(file: Path, make: Callable[[], bytes]) -> bytes:
    with file_errors(file):
        if not file.exists():
            write_whole(file, make())
            file.chmod(0o600)
    return read_bytes(file)


def _damaged(file: Path) -> FileError:
    return FileError(file, Message("it is damaged; restore it, or delete it and send out new invitations"))


def _new_certificate() -> bytes:
    """P-256, which the TLS of every system takes. The pin alone vouches for it, so its name and dates mean nothing."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Gong Zhu host")])
    valid = datetime(2020, 1, 1, tzinfo=UTC), datetime(2120, 1, 1, tzinfo=UTC)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), *valid)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, SHA256())
    )
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()) + certificate.public_bytes(Encoding.PEM)
