// Cards and portraits, each cut from a sheet that `resources/build_guest_art.py` draws.

import { h } from "./dom.js";
import { spoken } from "./words.js";

const SUITS = "SHDC";
const RANKS = "23456789TJQKA";
const MINIS = ["SQ", ...[...RANKS].map((rank) => `H${rank}`), "DJ", "CT"];
export const AVATARS = "ox tiger goat rabbit panda cat dog monkey dragon crane lion rooster horse rat pig".split(" ");

/** `factor` is what exposing has multiplied the card by, if it has. */
export function cardFace(card, factor) {
  const style = `--column: ${RANKS.indexOf(card[1])}; --row: ${SUITS.indexOf(card[0])}`;
  return h("span.face", { style, role: "img", "aria-label": spoken(card) }, factor && h("b.factor", null, `×${factor}`));
}

export function miniCard(card) {
  return h("span.mini", { key: card, style: `--column: ${MINIS.indexOf(card)}`, role: "img", "aria-label": spoken(card) });
}

export function portrait(avatar) {
  return h("span.portrait", { is: { empty: !avatar }, style: `--column: ${AVATARS.indexOf(avatar)}` });
}

/** Black and red suits by turns, each from low to high. */
export function inHandOrder(cards) {
  const place = ([suit, rank]) => 13 * "SHCD".indexOf(suit) + RANKS.indexOf(rank);
  return [...cards].sort((one, other) => place(one) - place(other));
}

/** Hearts from the highest down, and then the cards that have pictures. */
export function inTakenOrder(cards) {
  return [...cards.filter(([suit]) => suit === "H").reverse(), ...cards.filter(([suit]) => suit !== "H")];
}
