// Waiting for the match: who has come, and the rules. The host can change both.

import { button, field, iconButton, select } from "./controls.js";
import { h } from "./dom.js";
import { SEATS, avatarOf, captionOf, nameOf } from "./people.js";
import { portrait } from "./pictures.js";
import { bubble, menuButton, sayButton } from "./plates.js";
import { levelNames, tr, wording } from "./words.js";

export function lobby(guest) {
  const { room } = guest;
  const isHost = room.seat === room.host;
  const start = button(tr("Start the match"), () => guest.act("POST", "/start", {}), { primary: true });
  const waiting = h("p.waiting", { role: "status" }, tr("Waiting for {name} to start", { name: nameOf(room, room.host) }));
  return h(
    ".lobby",
    { key: "lobby" },
    h("header", null, h("h1", null, tr("Who is playing")), sayButton(guest), menuButton(guest)),
    h("ul.seats", null, SEATS.map((seat) => seatRow(guest, seat, isHost))),
    h(".rules", null, rulesSummary(guest, isHost)),
    h("footer", null, isHost ? start : waiting),
  );
}

function seatRow(guest, seat, isHost) {
  const { room } = guest;
  const { kind, id, away } = room.seats[seat];
  const name = kind === "free" ? tr("Free seat") : nameOf(room, seat);
  const caption = kind === "free" ? tr("A computer plays if nobody comes") : captionOf(room, seat);
  const hasList = isHost && kind !== "person";
  return h(
    `li.${kind}`,
    { key: id ?? `seat ${seat}`, is: { own: seat === room.seat, away } },
    portrait(avatarOf(room, seat)),
    h(".who", null, h("bdi.name", null, name), !hasList && h("span.caption", null, caption)),
    isHost && hostControls(guest, seat),
    bubble(guest, seat),
  );
}

function hostControls(guest, seat) {
  const { kind, id, name, level } = guest.room.seats[seat];
  if (kind !== "person") {
    const choices = [[null, tr("Keep it free")], ...Object.entries(levelNames())];
    return select(tr("Computer player"), choices, level, (level) => guest.act("PUT", `/seats/${seat}`, { level }));
  }
  const move = () => guest.act("PUT", `/seats/${(seat + 1) % 4}`, { person: id });
  const remove = () => guest.open({ name: "removal", id });
  return [
    seat !== guest.room.seat && iconButton("close", tr("Remove {name}", { name }), remove),
    iconButton("swap", tr("Move {name} to the next seat", { name }), move),
  ];
}

function rulesSummary(guest, isHost) {
  const { room } = guest;
  const chosen = (option) => wording.options[option][1].find(([value]) => value === room.options[option])[1];
  const isPreset = typeof room.rules === "string";
  return [
    h("h2", null, room.title),
    h("p", null, isPreset ? wording.presets[room.rules][1] : chosen("length")),
    button(isHost ? tr("Change the rules") : tr("See the rules"), () => guest.open({ name: "rules" })),
  ];
}

/** Every option: as lists for the host in the lobby, and otherwise to read. */
export function ruleFields(guest) {
  const { rules, options, turn_seconds, seat, host, stage } = guest.room;
  const change = (changes) => guest.act("PUT", "/settings", { rules, turn_seconds, ...changes });
  const presets = Object.entries(wording.presets).map(([preset, [name]]) => [preset, name]);
  const times = [[60, tr("60 seconds")], [null, tr("No limit")]];
  const optionField = ([option, [title, choices]]) =>
    [title, choices, options[option], (value) => change({ rules: { ...options, [option]: value } })];
  const { length, ...houseRules } = wording.options;
  const fields = [
    [tr("Rules"), presets, options.preset, (preset) => change({ rules: preset })],
    optionField(["length", length]),
    [tr("Time for a turn"), times, turn_seconds, (seconds) => change({ turn_seconds: seconds })],
    ...Object.entries(houseRules).map(optionField),
  ];
  const toRead = (title, choices, chosen) =>
    h(".field", null, h("span", null, title), choices.find(([value]) => value === chosen)[1]);
  return h(".fields", null, fields.map((each) => (seat === host && stage === "lobby" ? field : toRead)(...each)));
}
