"""People in a room, talking to a real server."""

import re

from tests.server.servers import Caller


class Member:
    def __init__(self, http, code, token):
        self.http, self.code, self.token = http, code, token

    @staticmethod
    def host(http, rules="classic", name="Mei", **opening):
        caller = Caller(http, name)
        room = caller.ask("POST", "/v1/rooms", json={"rules": rules, **opening}).raise_for_status().json()
        return Member(http, room["code"], caller.token)

    def invite(self, name, http=None):
        http = http or self.http
        seated = http.post(f"/v1/rooms/{self.code}/seats", json={"name": name}).raise_for_status().json()
        return Member(http, self.code, seated["token"])

    def ask(self, method, path="", **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        json = body if method in ("POST", "PUT") else None
        return self.http.request(method, f"/v1/rooms/{self.code}{path}", headers=headers, json=json)

    def post(self, path, **body):
        return self.ask("POST", path, **body).raise_for_status().json()

    def read(self, after=0):
        return self.ask("GET", f"?after={after}").raise_for_status().json()

    def answer(self, room):
        """Play the first legal card, or expose all that can be."""
        deal = room["deal"]
        if deal["asked"] == "expose":
            return self.post("/exposures", deal=deal["number"], cards=deal["legal"])
        return self.post("/plays", deal=deal["number"], ply=len(deal["plays"]), card=deal["legal"][0])


def table(http, people, rules="classic", **opening):
    """A host and guests in a room that has started. Their places in the list are their seats."""
    host = Member.host(http, rules, **opening)
    members = [host, *(host.invite(name) for name in ("Bo", "Lin", "Wen")[: people - 1])]
    host.post("/start")
    return members


def play_deal(members, until=52):
    room = members[0].read()
    while len(room["deal"]["plays"]) < until:
        member = members[room["waiting_for"][0]]
        room = member.answer(member.read())
    return room


def refused(answer):
    return answer.status_code, answer.json().get("reason")


def cards_in(text):
    return set(re.findall(r"\b[SHDC][2-9TJQKA]\b", text))
