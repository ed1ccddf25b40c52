"""Servers' addresses."""

import ipaddress
import os
import unicodedata

from PySide6.QtCore import QUrl

from gongzhu.base.messages import Message, UserError
from gongzhu.protocol.nearby import EVERY_NETWORK
from gongzhu.protocol.ranked import USUAL_PORT

DEFAULT_ADDRESS = ""
"""The server of players who have chosen none. A distributor who runs one fills it in, as `https://example.org`."""
_USUAL_PORTS = {"http": 80, "https": 443}
_LOCAL_DOMAINS = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal")


def chosen_network() -> str:
    """This computer's address on the one network where the game is to host and to look for hosts, if there is one."""
    return os.environ.get("GONGZHU_NETWORK") or EVERY_NETWORK


def is_private(host: str) -> bool:
    """Whether the host is this computer or one on its own network."""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.rstrip(".").endswith(_LOCAL_DOMAINS)


def may_be_old_host(address: str) -> bool:
    """Whether it could be another computer's game at version 0.1.0, which hosted without TLS."""
    url = QUrl(address)
    return url.scheme() == "http" and url.port() == USUAL_PORT and is_private(url.host()) and url.host() != "127.0.0.1"


def clean_address(text: str) -> str:
    """One spelling for each server; empty for none. Raises `UserError`."""
    text = unicodedata.normalize("NFKC", text).strip()
    if not text:
        return ""
    url = QUrl(text if "://" in text else f"https://{text}", QUrl.ParsingMode.StrictMode)
    if "://" not in text and is_private(url.host()):  # a computer nearby will have no certificate
        url.setScheme("http")
        url.setPort(url.port(USUAL_PORT))
    if not url.isValid() or url.scheme() not in _USUAL_PORTS or not url.host() or url.userInfo():
        raise UserError(Message("An address looks like https://example.org or http://192.168.1.20:8737."))
    if url.port() == _USUAL_PORTS[url.scheme()]:
        url.setPort(-1)
    return f"{url.scheme()}://{url.authority()}{url.path().rstrip('/')}"
