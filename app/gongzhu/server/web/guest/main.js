// Starts the page, and picks the screen.

import { openDialog } from "./dialogs.js";
import { h, render } from "./dom.js";
import { entrance } from "./entrance.js";
import { Guest } from "./guest.js";
import { lobby } from "./lobby.js";
import { pause } from "./requests.js";
import { results } from "./results.js";
import { table } from "./table.js";
import { loadWording, tr, wording } from "./words.js";

const CLOCK_MS = 500;

function screen(guest) {
  const { room, pacer } = guest;
  if (!room) return entrance(guest);
  if (!room.deal) return lobby(guest);
  const isOver = room.deal.outcomes !== null && pacer.isCaughtUp;
  return [table(guest, isOver), isOver && results(guest)];
}

function redraw() {
  const notice = guest.connection.isLost ? tr("Connection lost. Trying again…") : guest.remark;
  render(document.getElementById("page"), [
    h("main", { inert: guest.dialog !== null }, screen(guest)),
    guest.dialog && openDialog(guest),
    h(".notices", { role: "alert" }, notice && h("p", { is: { lost: guest.connection.isLost } }, notice)),
  ]);
}

const guest = new Guest(location.pathname.split("/").pop(), redraw);

async function start() {
  while (!wording) await loadWording().catch(() => pause(1));
  const comeBack = () => document.hidden || guest.connection.follow({ isReturning: true });
  document.addEventListener("visibilitychange", comeBack);
  addEventListener("online", comeBack);
  addEventListener("offline", () => guest.connection.follow());
  addEventListener("resize", redraw);
  addEventListener("keydown", ({ key }) => key === "Escape" && guest.open(null));
  setInterval(redraw, CLOCK_MS);
  redraw();
  guest.connection.open();
}

start();
