// What can be opened over any screen of a room.

import { button, dialog, field } from "./controls.js";
import { h } from "./dom.js";
import { ruleFields } from "./lobby.js";
import { SEATS, nameOf } from "./people.js";
import { points } from "./plates.js";
import { trick } from "./table.js";
import { signed, tr, wording } from "./words.js";

export function openDialog(guest) {
  const dialogs = { menu, phrases, rules, scoreSheet, lastTrick, leaving, removal };
  const [title, ...content] = dialogs[guest.dialog.name](guest);
  return dialog(title, () => guest.open(null), content);
}

function closingWith(guest, method, path, body) {
  return () => {
    guest.open(null);
    guest.act(method, path, body);
  };
}

function menu(guest) {
  const { room } = guest;
  const opener = (text, name, id) => button(text, () => guest.open({ name, id }));
  const absent = room.seats.filter(({ away }, seat) => away && seat !== room.seat && room.seat === room.host);
  return [
    tr("Menu"),
    field(tr("Language"), Object.entries(wording.languages), wording.language, (language) => guest.setLanguage(language)),
    h(
      ".choices",
      null,
      opener(tr("Rules"), "rules"),
      room.deal && opener(tr("Score sheet"), "scoreSheet"),
      muteButton(guest),
      absent.map(({ name, id }) => opener(tr("Remove {name}", { name }), "removal", id)),
      opener(tr("Leave the room"), "leaving"),
    ),
  ];
}

function muteButton(guest) {
  return button(guest.isMuted ? tr("Show what people say") : tr("Mute what people say"), () => guest.setMuted(!guest.isMuted));
}

function phrases(guest) {
  const buttons = (texts) =>
    Object.entries(texts).map(([phrase, text]) => button(text, closingWith(guest, "POST", "/phrases", { phrase })));
  return [
    tr("Say something"),
    h(".emotes", null, buttons(wording.emotes)),
    h(".choices.phrases", null, buttons(wording.phrases), muteButton(guest)),
  ];
}

function rules(guest) {
  return [guest.room.title, ruleFields(guest)];
}

function scoreSheet({ room }) {
  const line = (tag, first, cells) => h("tr", null, h("th", null, first), cells.map((cell) => h(tag, null, cell)));
  const names = SEATS.map((seat) => h("bdi", null, nameOf(room, seat)));
  const sides = room.sides.length < SEATS.length && line("td", tr("Sides"), room.side_totals.map(points));
  const sheet = h(
    "table.scores",
    null,
    h("thead", null, line("th", tr("Deal", { sense: "its place in a match" }), names)),
    h("tbody", null, room.results.map((scores, index) => line("td", index + 1, scores.map(signed)))),
    h("tfoot", null, line("td", tr("Total"), room.totals.map(points)), sides),
  );
  return [tr("Score sheet"), sheet];
}

function lastTrick({ room, pacer: { gathered } }) {
  if (!gathered) return [tr("Last trick"), h("p", null, tr("A new deal."))];
  const [leader, taker] = room.deal.trick_leaders.slice(gathered - 1).map((seat) => nameOf(room, seat));
  const caption = h("p.note", null, tr("Led by {leader}, taken by {taker}", { leader, taker }));
  return [tr("Last trick"), trick(room, gathered - 1, 4 * gathered, "lying"), caption];
}

function leaving(guest) {
  const consequence = tr("A computer player takes your seat for the rest of the match.");
  return [tr("Leave the room?"), confirmation(guest, consequence, tr("Leave"), "/seats/me")];
}

function removal(guest) {
  const { id } = guest.dialog;
  const person = guest.room.seats.find((each) => each.id === id);
  if (!person) return [wording.refusals["no-person"]];
  const consequence = tr("A computer player takes the seat for the rest of the match.");
  return [tr("Remove {name}", { name: person.name }), confirmation(guest, consequence, tr("Remove"), `/people/${id}`)];
}

function confirmation(guest, duringMatch, answer, path) {
  const consent = button(answer, closingWith(guest, "DELETE", path), { primary: true });
  const answers = [button(tr("Cancel"), () => guest.open(null)), consent];
  return [guest.room.deal && h("p", null, duringMatch), h(".choices", null, answers)];
}
