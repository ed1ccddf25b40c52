// Who sits where, with the names and portraits that the game's own window gives them.

import { AVATARS } from "./pictures.js";
import { levelNames, tr } from "./words.js";

export const SEATS = [0, 1, 2, 3];
const PEOPLES_AVATARS = AVATARS.slice(SEATS.length, -1);

export function nameOf(room, seat) {
  const { kind, name } = room.seats[seat];
  return kind === "computer" ? [tr("Uncle Ox"), tr("Big Tiger"), tr("Auntie Yang"), tr("Little Bun")][seat] : name;
}

/** People keep theirs when they change seats, and no two are alike. A free seat has none. */
export function avatarOf(room, seat) {
  const { kind, id } = room.seats[seat];
  if (kind !== "person") return kind === "computer" ? AVATARS[seat] : null;
  const taken = [];
  for (const each of room.seats.map((person) => person.id).sort((one, other) => one - other)) {
    if (each === null || each > id) continue;
    const choices = SEATS.map((step) => PEOPLES_AVATARS[(each + step) % PEOPLES_AVATARS.length]);
    taken.unshift(choices.find((avatar) => !taken.includes(avatar)));
  }
  return taken[0];
}

export function captionOf(room, seat) {
  const { away, level } = room.seats[seat];
  if (away) return tr("Away");
  if (seat === room.seat) return tr("You");
  if (sideOf(room, room.seat).includes(seat)) return tr("Partner");
  if (level) return levelNames()[level];
  return seat === room.host ? tr("Host", { sense: "of a room" }) : "";
}

export function sideOf(room, seat) {
  return room.sides.find((side) => side.includes(seat));
}

/** The guest sits at the bottom, and play goes to their left. */
export function positionOf(room, seat) {
  return ["south", "west", "north", "east"][(seat - room.seat + 4) % 4];
}

export function secondsLeft(room) {
  return room.deadline === null ? null : Math.max(0, Math.ceil((room.deadline - Date.now()) / 1000));
}
