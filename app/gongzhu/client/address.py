"""Servers' addresses."""

import re
import unicodedata

from PySide6.QtCore import QUrl

from gongzhu.base.messages import Message, UserError

DEFAULT_ADDRESS = ""
"""The server of players who have chosen none. A distributor who runs one fills it in, as `https://example.org`."""
_USUAL_PORTS = {"http": 80, "https": 443}


def clean_address(text: str) -> str:
    """One spelling for each server; empty for none. Raises `UserError`."""
    text = unicodedata.normalize("NFKC", text).strip()
    if not text:
        return ""
    if "://" not in text:
        # A number or a port means a computer nearby, which will have no certificate.
        text = f"http://{text}" if re.fullmatch(r"[\d.]+|.*:\d+/?", text) else f"https://{text}"
    url = QUrl(text, QUrl.ParsingMode.StrictMode)
    if not url.isValid() or url.scheme() not in _USUAL_PORTS or not url.host() or url.userInfo():
        raise UserError(Message("An address looks like https://example.org or http://192.168.1.20:8737."))
    if url.port() == _USUAL_PORTS[url.scheme()]:
        url.setPort(-1)
    return f"{url.scheme()}://{url.authority()}{url.path().rstrip('/')}"
