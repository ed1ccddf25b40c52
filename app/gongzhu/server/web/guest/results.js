// The end of a deal, with each score's arithmetic, and at the end of a match its standings.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { SEATS, avatarOf, nameOf, secondsLeft, sideOf } from "./people.js";
import { inTakenOrder, miniCard, portrait } from "./pictures.js";
import { bubble, menuButton, points, sayButton } from "./plates.js";
import { listed, signed, tr } from "./words.js";

export function results(guest) {
  const { room } = guest;
  const endsMatch = room.stage === "standings" && room.deals !== 1;
  const places = endsMatch ? room.places : room.deal.outcomes.map(({ place }) => place);
  const pigs = SEATS.filter((seat) => endsMatch && places[seat] === Math.max(...places) && places[seat] > 1);
  const order = room.sides.flat().sort((one, other) => places[one] - places[other]);
  const title = headline(room, SEATS.filter((seat) => places[seat] === 1), endsMatch);
  const standings = [tr("Final standings"), nameThePigs(room, pigs)].filter(Boolean).join(" · ");
  const rows = order.map((seat) => row(guest, seat, places[seat], endsMatch, pigs.includes(seat)));
  const sheet = h(
    ".sheet.results",
    { role: "dialog", "aria-label": title },
    h("header", null, h("h2", null, title), endsMatch && h("p", null, standings)),
    h("ol.content", null, rows),
    h("footer", null, footer(guest)),
  );
  return h(".scrim", { key: "results" }, sheet);
}

function headline(room, winners, ofMatch) {
  const names = listed(winners.map((seat) => nameOf(room, seat)));
  if (winners.length === 4) return ofMatch ? tr("The match is drawn") : tr("The deal is drawn");
  if (winners.length > sideOf(room, winners[0]).length) {
    return ofMatch ? tr("{names} share the match", { names }) : tr("{names} share the deal", { names });
  }
  if (winners.includes(room.seat)) return ofMatch ? tr("You win the match!") : tr("You win the deal!");
  if (winners.length > 1) return ofMatch ? tr("{names} win the match", { names }) : tr("{names} win the deal", { names });
  return ofMatch ? tr("{name} wins the match", { name: names }) : tr("{name} wins the deal", { name: names });
}

function nameThePigs(room, pigs) {
  const names = listed(pigs.map((seat) => nameOf(room, seat)));
  if (pigs.length > 1) return tr("{names} are the Pigs", { names });
  if (pigs[0] === room.seat) return tr("You are the Pig");
  return pigs.length ? tr("{name} is the Pig", { name: names }) : "";
}

function row(guest, seat, place, endsMatch, isPig) {
  const { room } = guest;
  const { ready, away } = room.seats[seat];
  const outcome = room.deal.outcomes[seat];
  const [own, total] = [room.deal.scores[seat], room.side_totals[seat]];
  const badge = isPig ? tr("The Pig") : outcome.feat;
  const notes = [
    endsMatch && tr("This deal {points}", { points: signed(own) }),
    sideOf(room, seat).length > 1 && tr("Side {points}", { points: signed(outcome.side) }),
    room.results.length > 1 && !endsMatch && tr("Match {points}", { points: signed(total) }),
  ];
  const caption = [[tr("1st"), tr("2nd"), tr("3rd"), tr("4th")][place - 1], ready && `✓ ${tr("Ready")}`, away && tr("Away")];
  const standing = h("span.caption", null, caption.filter(Boolean).join(" · "), badge && h("b.tag", null, badge));
  return h(
    "li",
    { key: `seat ${seat}`, is: { winning: place === 1, own: seat === room.seat, away } },
    portrait(avatarOf(room, seat)),
    h(".who", null, h("bdi.name", null, nameOf(room, seat)), standing),
    arithmetic(room.deal.taken[seat], outcome),
    h(".totals", null, points(endsMatch ? total : own), notes.map((note) => note && h("span.caption", null, note))),
    bubble(guest, seat),
  );
}

function arithmetic(taken, { values, factor, cards, steps }) {
  if (!taken.length) return h(".arithmetic", null, h("span.caption", null, tr("No scoring cards")));
  const value = (card) => (card in values ? signed(values[card]) : `×${factor}`);
  const strip = inTakenOrder(taken).map((card) => h("span", null, miniCard(card), value(card)));
  const phrases = [tr("Cards {points}", { points: signed(cards) }), ...steps.map(([text, sum]) => `${text} → ${signed(sum)}`)];
  const sums = h("p.steps", null, phrases.map((phrase) => h("span", null, phrase)));
  return h(".arithmetic", null, h(".strip", null, strip), steps.length > 0 && sums);
}

function footer(guest) {
  const { room } = guest;
  const isLast = room.stage === "standings";
  const send = (path) => () => guest.act("POST", path, { deal: room.deal.number });
  const names = listed(room.waiting_for.map((seat) => nameOf(room, seat)));
  const seconds = secondsLeft(room);
  const ready = room.seats[room.seat].ready
    ? h("p.waiting", { role: "status" }, tr("Waiting for {names}", { names }))
    : button(isLast ? tr("Rematch") : tr("Next deal"), send("/ready"), { primary: true });
  return [
    menuButton(guest),
    sayButton(guest),
    isLast && room.seat === room.host && button(tr("Lobby"), send("/lobby")),
    seconds !== null && h("span.clock", { role: "timer" }, seconds),
    ready,
  ];
}
