// All that the screens show and do: the room, how far the table has got, and what the guest has in hand.

import { Connection, refusalText } from "./connection.js";
import { recall, remember } from "./memory.js";
import { Pacer } from "./pacing.js";
import { loadWording, tr, wording } from "./words.js";

const REMARK_MS = 4000;

export class Guest {
  constructor(code, redraw) {
    this.redraw = redraw;
    this.connection = new Connection(code, () => this.hear());
    this.pacer = new Pacer(redraw);
    this.room = null;
    /** Cards raised from the hand. Nothing is played or exposed until a button says so. */
    this.picked = [];
    /** The name of the open dialog. */
    this.dialog = null;
    this.isMuted = recall("muted") ?? false;
    this.pending = new Set();
    this.lastRemark = { text: "", until: 0 };
    this.sayings = new Map();
  }

  get remark() {
    return Date.now() < this.lastRemark.until ? this.lastRemark.text : "";
  }

  /** "play" or "expose", once the table has shown all that led up to the question. */
  get asked() {
    return this.pacer.isCaughtUp ? this.room.deal.asked : null;
  }

  sayingOf(seat) {
    const saying = this.sayings.get(this.room.seats[seat].id);
    return !this.isMuted && Date.now() < saying?.until ? saying : null;
  }

  hear() {
    const [before, room] = [this.room, this.connection.room];
    this.room = room;
    if (room !== before) {
      this.pacer.follow(room?.deal ?? null);
      const isSameQuestion = room?.deal && before?.deal && question(room) === question(before);
      this.picked = isSameQuestion ? this.picked.filter((card) => this.mayPick(card)) : [];
      if (!room || (before?.stage === "lobby") !== (room.stage === "lobby")) this.dialog = null;
      if (room && before) this.notice(before, room);
    }
    this.redraw();
  }

  notice(before, room) {
    if (room.host === room.seat && before.host !== before.seat) this.tell(tr("You are the host now."));
    for (const [seat, { id, said, kind }] of room.seats.entries()) {
      const text = said?.version > before.version && (wording.emotes[said.phrase] ?? wording.phrases[said.phrase]);
      if (text) this.sayings.set(id, { text, isEmote: said.phrase in wording.emotes, until: Date.now() + REMARK_MS });
      const { kind: kindBefore, name } = before.seats[seat];
      if (before.deal && room.deal && kind === "computer" && kindBefore === "person") {
        this.tell(tr("{name} has left, and a computer takes the seat.", { name }));
      }
    }
  }

  mayPick(card) {
    const { deal, stage } = this.room;
    return deal.asked ? deal.legal.includes(card) : stage === "playing" && deal.hand.includes(card);
  }

  pick(card) {
    const { deal, stage } = this.room;
    this.tell("");
    if (this.picked.includes(card)) this.picked = this.picked.filter((each) => each !== card);
    else if (this.mayPick(card)) this.picked = stage === "exposing" ? [...this.picked, card] : [card];
    else if (deal.asked === "expose") this.tell(tr("That card cannot be exposed."));
    else if (deal.asked) {
      this.picked = [];
      this.tell(deal.objections[card] ?? "");
    }
    this.redraw();
  }

  play() {
    const { number, plays } = this.room.deal;
    this.act("POST", "/plays", { deal: number, ply: plays.length, card: this.picked[0] });
  }

  expose() {
    this.act("POST", "/exposures", { deal: this.room.deal.number, cards: this.picked });
  }

  async act(method, path, body) {
    this.pending.add(path);
    this.redraw();
    try {
      await this.connection.act(method, path, body);
    } catch (refusal) {
      this.tell(refusalText(refusal.reason));
    }
    this.pending.delete(path);
    this.redraw();
  }

  async join(name) {
    remember("name", name);
    try {
      await this.connection.join(name);
    } catch ({ reason }) {
      if (reason) this.connection.end(reason);
      else this.tell(tr("That name cannot be used. Try another."));
    }
  }

  open(dialog) {
    this.dialog = dialog;
    this.redraw();
  }

  tell(text) {
    this.lastRemark = { text, until: Date.now() + REMARK_MS };
    this.redraw();
  }

  setMuted(isMuted) {
    this.isMuted = isMuted;
    remember("muted", isMuted);
    this.redraw();
  }

  async setLanguage(language) {
    try {
      await loadWording(language);
    } catch {
      return this.tell(tr("That did not work. Try again."));
    }
    this.connection.follow(); // the room comes with some words of its own
    this.redraw();
  }
}

/** Raised cards go down when this changes, so that a second tap on the last button cannot play one. */
function question({ deal, stage, seats, seat }) {
  return [deal.number, stage, seats[seat].stand_in].join();
}
