// A seat at the table, and the pieces that other screens show too.

import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { seatAt } from "./pacing.js";
import { avatarOf, captionOf, nameOf, positionOf, secondsLeft } from "./people.js";
import { inTakenOrder, miniCard, portrait } from "./pictures.js";
import { cardLabel, signed, tr } from "./words.js";

const MOST_TAKEN_IN_A_ROW = 7;

export function plate(guest, seat) {
  const { room, pacer } = guest;
  const { deal } = room;
  const shown = deal.plays.slice(0, pacer.ply);
  const taken = deal.taken[seat].filter((card) => shown.slice(0, 4 * pacer.gathered).includes(card));
  const held = 13 - shown.filter((_, ply) => seatAt(deal, ply) === seat).length;
  const exposed = Object.keys(deal.exposed).filter((card) => deal.exposed[card] === seat && !shown.includes(card));
  const hasTurn = hasTheTurn(guest, seat);
  const { away, kind, stand_in } = room.seats[seat];
  const seconds = hasTurn && pacer.isCaughtUp && kind === "person" && !stand_in ? secondsLeft(room) : null;
  const clock = h("span.clock", { is: { short: seconds <= 10 }, role: "timer" }, seconds);
  const backs = Array.from({ length: held }, (_, index) => h("i", { style: `--offset: ${index - (held - 1) / 2}` }));
  const tags = exposed.map((card) => h("b.tag", null, `${cardLabel(card)} ×${deal.factors[card]}`));
  const minis = inTakenOrder(taken).map((card) => h("span", { key: card, is: { pictured: card[0] !== "H" } }, miniCard(card)));
  const score = points(deal.scores_by_trick[pacer.gathered][seat]);
  return h(
    `section.seat.${positionOf(room, seat)}`,
    { is: { turn: hasTurn, away }, "aria-label": nameOf(room, seat) },
    seat !== room.seat && h(".backs", null, backs),
    h(
      ".plate",
      null,
      h(".picture", null, portrait(avatarOf(room, seat)), seconds !== null && clock),
      h("bdi.name", null, nameOf(room, seat)),
      h(".standing", null, score, h("span.caption", null, captionOf(room, seat))),
      h(".taken", { is: { crowded: taken.length > MOST_TAKEN_IN_A_ROW } }, minis),
    ),
    seat !== room.seat && h(".tags", null, tags),
    bubble(guest, seat),
  );
}

function hasTheTurn({ room, pacer }, seat) {
  if (room.stage === "exposing") return room.waiting_for.includes(seat);
  return !pacer.finished && pacer.ply < 52 && seatAt(room.deal, pacer.ply) === seat;
}

export function points(score) {
  return h("b.points", { is: { gain: score > 0, loss: score < 0 } }, signed(score));
}

export function bubble(guest, seat) {
  const saying = guest.sayingOf(seat);
  return saying && h("p.bubble", { key: saying.until, is: { emote: saying.isEmote }, role: "status" }, saying.text);
}

export function sayButton(guest) {
  return iconButton("say", tr("Say something"), () => guest.open({ name: "phrases" }));
}

export function menuButton(guest) {
  return iconButton("menu", tr("Menu"), () => guest.open({ name: "menu" }));
}
