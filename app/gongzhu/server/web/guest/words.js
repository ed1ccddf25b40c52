// Text in the guest's language. `translations/update.py` collects the literal first argument of each `tr`.

import { recall, remember } from "./memory.js";
import { request } from "./requests.js";

const SUIT_SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const AS_TEXT = "\ufe0e"; // or a phone would draw the suit as an emoji

export let wording = null;

/** In the language given, else the one last given, else the browser's. */
export async function loadWording(language) {
  const languages = language ?? recall("language") ?? navigator.languages.join();
  wording = await request("GET", `page/wording?${new URLSearchParams({ languages })}`);
  if (language) remember("language", language);
  document.documentElement.lang = wording.language.replace("_", "-");
}

export function tr(source, { sense, ...values } = {}) {
  const text = wording.texts[sense ? `${source} ## ${sense}` : source] ?? source;
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function signed(points) {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

export function listed(names) {
  if (names.length < 2) return names.join("");
  return tr("{several} and {last}", { several: names.slice(0, -1).join(tr(", ")), last: names[names.length - 1] });
}

export function cardLabel([suit, rank]) {
  return SUIT_SYMBOLS[suit] + AS_TEXT + rank.replace("T", "10");
}

export function suitLabel([suit]) {
  return tr("{symbol} {suit}", { symbol: SUIT_SYMBOLS[suit] + AS_TEXT, suit: suitName(suit) }).replace(" ", "\u00a0");
}

/** In words, because many screen readers pass over ♠ in silence. */
export function spoken([suit, rank]) {
  const ranks = { T: 10, J: tr("jack"), Q: tr("queen"), K: tr("king"), A: tr("ace") };
  return tr("{rank} of {suit}", { rank: ranks[rank] ?? rank, suit: suitName(suit) });
}

export function levelNames() {
  return { easy: tr("Easy"), normal: tr("Normal"), hard: tr("Hard"), expert: tr("Expert") };
}

function suitName(suit) {
  return { S: tr("spades"), H: tr("hearts"), D: tr("diamonds"), C: tr("clubs") }[suit];
}
