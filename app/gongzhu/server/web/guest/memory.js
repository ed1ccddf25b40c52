// What this browser keeps between visits. One that refuses storage can still play, until it reloads.

const thisVisit = new Map();

export function recall(name) {
  try {
    return thisVisit.has(name) ? thisVisit.get(name) : JSON.parse(localStorage.getItem(`gongzhu.${name}`));
  } catch {
    return null;
  }
}

/** Null forgets. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`gongzhu.${name}`);
    else localStorage.setItem(`gongzhu.${name}`, JSON.stringify(value));
  } catch {
    thisVisit.set(name, value);
  }
}
