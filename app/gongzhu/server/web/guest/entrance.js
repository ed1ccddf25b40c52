// Before a seat and after it: the name form, or why the guest is outside.

import { refusalText } from "./connection.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { recall } from "./memory.js";
import { cardFace } from "./pictures.js";
import { tr, wording } from "./words.js";

const LONGEST_NAME = 32;

export function entrance(guest) {
  const cards = ["DJ", "SQ", "CT"].map((card) => cardFace(card));
  const languages = Object.entries(wording.languages).map(([language, name]) => {
    const isChosen = String(language === wording.language);
    const onclick = () => guest.setLanguage(language);
    return h("button", { lang: language.replace("_", "-"), "aria-pressed": isChosen, onclick }, name);
  });
  return h(
    ".entrance",
    { key: "entrance" },
    h(".emblem", null, h(".trio", { "aria-hidden": "true" }, cards), h("h1", null, tr("Gong Zhu 拱豬"))),
    h(".door", null, h(".sheet", null, door(guest)), h("nav.languages", null, languages)),
  );
}

function door(guest) {
  const { connection } = guest;
  const { ending, summary } = connection;
  const again = (text) => button(text, () => connection.open(), { primary: true });
  if (ending === "left") return [h("h2", null, tr("You have left the room.")), again(tr("Join again"))];
  if (ending === "closed") return [h("h2", null, tr("The room has closed.")), h("p", null, tr("Thanks for playing!"))];
  if (ending === "no-seat") return [h("h2", null, tr("You no longer have a seat in this room.")), again(tr("Join again"))];
  if (ending) return [h("p", null, refusalText(ending)), again(tr("Try again"))];
  if (!summary) return h("p", null, tr("Connecting…"));
  if (summary.free_seats) return nameForm(guest, summary.host);
  const why = summary.stage === "lobby" ? tr("Ask {name} to free one.", { name: summary.host }) : tr("Its match has begun.");
  return [h("h2", null, refusalText("full")), h("p", null, why), again(tr("Try again"))];
}

function nameForm(guest, host) {
  const onsubmit = (event) => {
    event.preventDefault();
    guest.join(event.target.elements.guest.value);
  };
  const input = { name: "guest", maxlength: LONGEST_NAME, required: true, autocomplete: "nickname", enterkeyhint: "go" };
  return h(
    "form",
    { onsubmit },
    h("h2", null, tr("{name} invites you to play", { name: host })),
    h("input", { ...input, value: recall("name") ?? "", placeholder: tr("Your name"), "aria-label": tr("Your name") }),
    h("button.primary", { disabled: guest.connection.ticket !== null }, tr("Sit down")),
  );
}
