import shlex
import textwrap

import pytest

from gongzhu.base.messages import UserError
from gongzhu.protocol.invitations import Endpoint, Invitation, find_invitation, read_invitation

PIN, KEY, CODE = "00112233445566778899aabbccddeeff", "a1b2c3d4e5f60718293a", "7K0MQ1XZ4D"
HOME = Invitation(("https://192.168.1.20:8737",), CODE, PIN, KEY)
BOARDS = Invitation(("https://192.168.1.20:8739", "https://10.0.0.7:8739"), None, PIN, KEY)
PUBLIC = Invitation(("https://cards.example.org",), CODE)
UNDER_A_PATH = Invitation(("https://example.org:8443/games/pig",), CODE)
PHONE = Invitation(("http://192.168.1.20:8738",), CODE)
CHATS = {
    "as it is": lambda text: text,
    "among words": lambda text: f"Come and play Gong Zhu 1 more time: {text} at 8 tonight",
    "in a sentence": lambda text: f"({text}).",
    "in quotes": lambda text: f"“{text}”",
    "in Chinese": lambda text: f"快來玩拱豬：「{text}」。等你",
    "touching Chinese": lambda text: f"邀請{text}快來",
    "full width": lambda text: "".join(chr(ord(each) + 0xFEE0) for each in text),
    "with ideographic stops": lambda text: text.replace(".", "。"),
    "lower case": str.lower,
    "with invisible breaks": lambda text: "\u200b".join(text) + "\u00ad",
    "in Markdown": lambda text: f"[join]({text}) **now**",
    "broken near its end": lambda text: f"{text[:-4]}\r\n> {text[-4:]}",
    "wrapped in a quoted mail": lambda text: "\r\n".join(f"> {line}" for line in textwrap.wrap(text, 17)),
    "twice": lambda text: f"{text}\n{text}",
}


@pytest.mark.parametrize("invitation", [HOME, BOARDS, PUBLIC, UNDER_A_PATH, PHONE])
@pytest.mark.parametrize("chat", CHATS)
def test_an_invitation_survives_a_chat(invitation, chat):
    assert read_invitation(CHATS[chat](invitation.text)) == invitation


def test_it_is_short_and_needs_no_quoting_in_a_shell():
    assert len(HOME.text) < 80
    assert shlex.quote(HOME.text) == HOME.text


def test_letters_that_look_like_digits_are_read_as_digits():
    assert read_invitation(HOME.text[:10] + HOME.text[10:].replace("0", "O").replace("1", "l")) == HOME


def test_a_cut_or_mistyped_invitation_says_so():
    text = HOME.text
    cut = [text[:end] for end in range(9, len(text))]
    mistyped = [text[:at] + ("X" if text[at] != "X" else "Y") + text[at + 1 :] for at in range(9, len(text))]
    for damaged in (*cut, *mistyped, PUBLIC.text[:-1]):
        with pytest.raises(UserError, match="missing or has changed"):
            find_invitation(damaged)


def test_one_from_a_later_game_says_so():
    with pytest.raises(UserError, match="newer"):
        find_invitation(HOME.text.replace("-1", "-2", 1))


@pytest.mark.parametrize("text", ["", "serve", "gongzhu 1", "https://cards.example.org", CODE, "x" * 100_000], ids=len)
def test_other_text_is_no_invitation(text):
    assert find_invitation(text) is None
    with pytest.raises(UserError, match="not an invitation"):
        read_invitation(text)


def test_its_secrets_stay_out_of_logs():
    assert KEY not in repr(HOME)
    assert CODE not in repr(HOME)


def test_a_host_that_was_reached_by_its_name_has_no_invitation_to_pass_on():
    assert Endpoint(HOME.addresses[0], PIN, KEY).invitation_text(CODE) == HOME.text
    assert Endpoint("https://mei.local:8737", PIN, KEY).invitation_text() == ""
