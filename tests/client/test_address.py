import pytest

from gongzhu.base.messages import UserError
from gongzhu.client.address import clean_address, is_private


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" Example.org/ ", "https://example.org"),
        ("HTTPS://example.org:443/?board=skill", "https://example.org"),
        ("https://example.org/cards/", "https://example.org/cards"),
        ("example.org:8443", "https://example.org:8443"),
        ("http://example.org:8737", "http://example.org:8737"),
        ("192.168.1.20", "http://192.168.1.20:8737"),
        ("192。168。1。20/", "http://192.168.1.20:8737"),
        ("192.168.1.20：9000", "http://192.168.1.20:9000"),
        ("192.168.1.20:80", "http://192.168.1.20"),
        ("http://192.168.1.20", "http://192.168.1.20"),
        ("Mei-PC.local", "http://mei-pc.local:8737"),
        ("localhost", "http://localhost:8737"),
        ("[::1]", "http://[::1]:8737"),
    ],
)
def test_an_address_has_one_spelling_and_only_a_private_one_goes_without_tls_unasked(typed, address):
    assert clean_address(typed) == clean_address(address) == address


@pytest.mark.parametrize("wrong", ["file:///notes", "http://", "two words", "https://mei:pw@example.org"])
def test_what_is_no_address_is_refused(wrong):
    with pytest.raises(UserError, match="An address looks like"):
        clean_address(wrong)


def test_private_hosts():
    private = ["127.0.0.2", "10.1.2.3", "172.16.0.9", "169.254.7.7", "100.64.0.9", "fe80::1", "fd00::9", "pc.local."]
    assert all(map(is_private, private))
    assert not any(map(is_private, ["example.org", "local.example.org", "172.32.0.9", "2600::9"]))
