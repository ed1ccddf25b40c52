import { h } from "./dom.js";
import { tr } from "./words.js";

export function button(text, onclick, { primary = false, disabled = false } = {}) {
  return h("button", { type: "button", key: text, is: { primary }, onclick, disabled }, text);
}

export function iconButton(icon, label, onclick, disabled = false) {
  const attributes = { type: "button", "aria-label": label, title: label, onclick, disabled };
  return h("button.icon", attributes, h("img", { src: `page/${icon}.svg`, alt: "" }));
}

/** `choices` are pairs of a value and its text. The list shows `chosen` until a change to it comes back. */
export function select(label, choices, chosen, choose) {
  const index = choices.findIndex(([value]) => value === chosen);
  const onchange = ({ target }) => {
    const [value] = choices[target.selectedIndex];
    target.selectedIndex = index;
    choose(value);
  };
  const options = choices.map(([, text], place) => h("option", { value: place }, text));
  return h("select", { "aria-label": label, value: index, onchange }, options);
}

export function field(label, choices, chosen, choose) {
  return h("label.field", null, h("span", null, label), select(label, choices, chosen, choose));
}

/** A sheet over the screen, which a tap outside it closes. */
export function dialog(title, close, ...content) {
  const onclick = ({ target, currentTarget }) => target === currentTarget && close();
  const heading = h("header", null, h("h2", null, title), iconButton("close", tr("Close"), close));
  const sheet = h(".sheet", { role: "dialog", "aria-label": title }, heading, h(".content", null, content));
  return h(".scrim", { key: title, onclick }, sheet);
}
