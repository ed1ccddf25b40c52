// The deal in play: four seats, the trick, what is asked of the guest, and their hand.

import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { seatAt } from "./pacing.js";
import { SEATS, nameOf, positionOf } from "./people.js";
import { cardFace, inHandOrder } from "./pictures.js";
import { menuButton, plate, sayButton } from "./plates.js";
import { cardLabel, listed, signed, suitLabel, tr } from "./words.js";

const MOST_IN_A_NARROW_ROW = 7;
const NARROW = matchMedia("(orientation: portrait) and (max-width: 600px)");

export function table(guest, isCovered) {
  const { room, pacer } = guest;
  const lastTrick = iconButton("last-trick", tr("Last trick"), () => guest.open({ name: "lastTrick" }), !pacer.gathered);
  return h(
    ".table",
    { key: `deal ${room.deal.number}`, inert: isCovered },
    h("p.progress", null, h("b", null, room.title), h("span", null, progress(room))),
    h(".tools", null, lastTrick, sayButton(guest), menuButton(guest)),
    SEATS.map((seat) => plate(guest, seat)),
    trick(room, pacer.gathered, pacer.ply, pacer.finished),
    prompt(guest),
    hand(guest),
  );
}

function progress({ results, deal: { scores }, deals, losing_total }) {
  const deal = results.length + (scores ? 0 : 1);
  if (deals === null) return tr("Deal {deal}, playing to {total}", { deal, total: signed(losing_total) });
  return deals === 1 ? tr("One deal") : tr("Deal {deal} of {deals}", { deal, deals });
}

/** The trick of that index, as far as `shown` cards of the deal. */
export function trick(room, index, shown, finished) {
  const { deal } = room;
  const taker = finished ? deal.trick_leaders[index + 1] : null;
  const cards = deal.plays.slice(4 * index, shown).map((card, order) => {
    const seat = seatAt(deal, 4 * index + order);
    const attributes = { key: card, is: { winning: seat === taker } };
    return h(`.played.${positionOf(room, seat)}`, attributes, cardFace(card, deal.factors[card]));
  });
  return h(".trick", { "data-leaving": finished === "leaving" && positionOf(room, taker) }, cards);
}

function prompt(guest) {
  const [text, offer] = situation(guest);
  const isUrgent = guest.asked !== null || Boolean(offer);
  return h(".prompt", { is: { urgent: isUrgent } }, h("p", { role: "status" }, text), offer);
}

/** What to say, and the one button that goes with it, if any. */
function situation(guest) {
  const { room, pacer, picked, asked } = guest;
  const { deal } = room;
  const offer = (text, path, onclick) => button(text, onclick, { primary: true, disabled: guest.pending.has(path) });
  if (room.seats[room.seat].stand_in) {
    return [tr("A computer is playing for you"), offer(tr("I’m back"), "/seats", () => guest.act("POST", "/seats", {}))];
  }
  if (asked === "expose") {
    const text = deal.legal.length ? tr("Pick cards to expose: they count double.") : tr("You have no card to expose.");
    const refusal = deal.legal.length ? tr("Expose none") : tr("Continue");
    return [text, offer(picked.length ? tr("Expose") : refusal, "/exposures", () => guest.expose())];
  }
  if (room.stage === "exposing") {
    return [tr("Waiting for {names} to expose", { names: listed(room.waiting_for.map((seat) => nameOf(room, seat))) })];
  }
  const seat = seatAt(deal, pacer.ply);
  const name = nameOf(room, seat);
  if (pacer.finished) return [seat === room.seat ? tr("You take the trick") : tr("{name} takes the trick", { name })];
  if (pacer.ply === 52) return [tr("The deal is over")];
  const lead = pacer.ply % 4 ? deal.plays[4 * pacer.gathered] : null;
  const suit = lead && suitLabel(lead);
  if (!asked) return [lead ? tr("{name} to play  ·  {suit} led", { name, suit }) : tr("{name} to lead", { name })];
  const play = picked.length > 0 && offer(tr("Play {card}", { card: cardLabel(picked[0]) }), "/plays", () => guest.play());
  if (!lead) return [tr("Your lead: play any card"), play];
  if (deal.legal[0][0] === lead[0]) return [tr("Your turn: follow {suit}", { suit }), play];
  return [tr("Your turn: no {suit}, so play any card", { suit }), play];
}

function hand(guest) {
  const { room, pacer, picked, asked } = guest;
  const { deal } = room;
  const notYetShown = deal.plays.filter((_, ply) => ply >= pacer.ply && seatAt(deal, ply) === room.seat);
  const cards = inHandOrder([...deal.hand, ...notYetShown]);
  const behind = NARROW.matches && cards.length > MOST_IN_A_NARROW_ROW ? Math.floor(cards.length / 2) : 0;
  const raised = room.stage === "exposing" ? (deal.chosen ?? picked) : picked;
  const held = cards.map((card, index) => {
    const [place, count] = index < behind ? [index, behind] : [index - behind, cards.length - behind];
    const attributes = {
      key: card,
      is: { behind: index < behind, barred: asked !== null && !deal.legal.includes(card) },
      style: `--offset: ${place - (count - 1) / 2}; --gaps: ${Math.max(1, cards.length - behind - 1)}; --index: ${index}`,
      "data-card": card,
      "aria-pressed": String(raised.includes(card)),
      onclick: () => guest.pick(card),
    };
    return h("button.held", attributes, cardFace(card, deal.factors[card]));
  });
  return h(".hand", { role: "group", "aria-label": tr("Your hand") }, held);
}
