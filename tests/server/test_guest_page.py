"""What the server gives a guest's browser."""

import pytest

from gongzhu.server.web.guest_wording import PAGE
from tests.server.members import Member, cards_in, play_deal, refused, table


def view(member, language="en"):
    headers = {"Authorization": f"Bearer {member.token}"}
    return member.http.get(f"/r/{member.code}/view", params={"language": language}, headers=headers)


def test_the_page_is_small_and_keeps_to_its_own_server(serve):
    http = serve(guests_only=True)
    page = http.get("/r/ANY")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert page.headers["Referrer-Policy"] == "no-referrer"
    files = [http.get(f"/r/page/{path.name}").raise_for_status() for path in PAGE.iterdir()]
    assert not [each.url for each in files if each.headers["Content-Type"] == "text/plain"]
    assert sum(len(each.content) for each in (*files, http.get("/r/page/wording?languages=zh-TW"))) < 1_000_000
    assert http.get("/r/page/cards.webp", headers={"If-None-Match": "other"}).status_code == 200
    assert http.get("/r/page/index.html", headers={"If-None-Match": page.headers["ETag"]}).status_code == 304
    assert http.get("/r/page/guest_view.py").status_code == 404


@pytest.mark.parametrize(
    ("languages", "language", "text"),
    [("fr,zh-HK,en", "zh_TW", "選單"), ("zh", "zh_CN", "菜单"), ("de-DE", "en", None), ("", "en", None)],
)
def test_the_wording_is_in_the_first_language_that_the_game_has(http, languages, language, text):
    wording = http.get("/r/page/wording", params={"languages": languages}).json()
    assert (wording["language"], wording["texts"].get("Menu")) == (language, text)
    assert "Wardrobe" not in wording["texts"]


def test_the_view_needs_a_seat_and_shows_no_card_that_the_room_does_not(http):
    members = table(http, 4, "mainland")
    for member in members[:3]:
        member.answer(member.read())
    assert refused(view(Member(http, members[0].code, "x" * 20))) == (403, "no-seat")
    for member in members:
        assert cards_in(view(member).text) == set(member.read()["deal"]["hand"])
        assert view(member).json()["deal"]["factors"] == {}


def test_the_view_says_why_a_card_is_barred_and_how_each_score_comes_about(http):
    members = table(http, 4, "mainland")
    room = play_deal(members, until=1)
    deal = view(members[room["waiting_for"][0]], "zh_TW").json()["deal"]
    assert set(deal["objections"]) == set(deal["hand"]) - set(deal["legal"]) != set()
    assert not any(text.isascii() for text in deal["objections"].values())

    play_deal(members)
    deal = view(members[0]).json()["deal"]
    assert deal["factors"] == {"SQ": 2, "HA": 2, "DJ": 2, "CT": 4}
    assert (deal["scores_by_trick"][0], deal["scores_by_trick"][13]) == ([0, 0, 0, 0], deal["scores"])
    for outcome, score in zip(deal["outcomes"], deal["scores"], strict=True):
        assert outcome["cards"] == sum(outcome["values"].values())
        assert [outcome["cards"], *(points for _, points in outcome["steps"])][-1] == score
    assert [each["values"]["SQ"] for each in deal["outcomes"] if "SQ" in each["values"]] == [-200]
