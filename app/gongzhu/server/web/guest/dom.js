// Screens are described afresh after every change, and only what differs is touched, so that a finger
// on a button or an open list survives news from the room. Text only ever becomes text nodes.

/** Describes an element: `h("button.primary", { onclick }, "Start")`. A child that is false or null is left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key, is = {}, ...rest } = attributes ?? {};
  classes.push(...Object.keys(is).filter((name) => is[name]));
  return { tag: tag || "div", key, attributes: { class: classes.join(" ") || null, ...rest }, children };
}

export function render(parent, children) {
  const old = parent.rendered ?? new Map();
  const nodes = new Map();
  for (const [place, child] of placed(children, "")) {
    const identity = `${child.tag} ${child.key ?? place}`;
    const node = old.get(identity) ?? (child.tag ? document.createElement(child.tag) : new Text());
    if (child.tag) update(node, child);
    else if (node.data !== String(child)) node.data = child;
    nodes.set(identity, node);
  }
  for (const [identity, node] of old) if (!nodes.has(identity)) node.remove();
  [...nodes.values()].forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
  parent.rendered = nodes;
}

function placed(child, place) {
  if (Array.isArray(child)) return child.flatMap((each, index) => placed(each, `${place}.${index}`));
  return child || child === 0 ? [[place, child]] : [];
}

function update(element, { attributes, children }) {
  render(element, children);
  const old = element.described ?? {};
  for (const name of Object.keys({ ...old, ...attributes })) {
    const value = attributes[name];
    if (value === old[name]) continue;
    if (name === "style") element.style.cssText = value ?? ""; // the page's policy forbids the attribute
    else if (name.startsWith("on") || name === "value") element[name] = value;
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  element.described = attributes;
}
