// The table may fall behind the room, and catches up a card at a time, so that every trick can be followed.

const CARD_MS = 520;
const TRICK_MS = 1250;
const GATHER_MS = 380;
const MOST_CARDS_BEHIND = 9;

export class Pacer {
  constructor(changed) {
    this.changed = changed;
    this.deal = null;
    /** How many of the deal's cards have been shown. */
    this.ply = 0;
    /** What a finished trick is doing: "lying" in the middle, or "leaving" for its taker. */
    this.finished = null;
    this.timer = null;
  }

  get isCaughtUp() {
    return this.ply === this.deal.plays.length && !this.finished;
  }

  /** The number of tricks that have left the middle, and so the index of the one that is there. */
  get gathered() {
    return Math.floor(this.ply / 4) - (this.finished ? 1 : 0);
  }

  follow(deal) {
    const played = deal?.plays.length ?? 0;
    const isNew = deal?.number !== this.deal?.number;
    if (isNew || played < this.ply || played - this.ply > MOST_CARDS_BEHIND) {
      clearTimeout(this.timer);
      Object.assign(this, { ply: played < 4 ? 0 : played, finished: null, timer: null });
      if (isNew) this.wait(2 * CARD_MS);
    }
    this.deal = deal;
    if (this.timer === null) this.step();
  }

  step() {
    if (this.finished === "lying") {
      this.finished = "leaving";
      return this.wait(GATHER_MS);
    }
    this.finished = null;
    if (!this.deal || this.isCaughtUp) return;
    this.ply += 1;
    if (this.ply % 4 === 0) this.finished = "lying";
    this.wait(this.finished ? TRICK_MS : CARD_MS);
  }

  wait(milliseconds) {
    this.timer = setTimeout(() => {
      this.timer = null;
      this.step();
      this.changed();
    }, milliseconds);
  }
}

/** The seat that played the deal's card of this index, or that is to. */
export function seatAt(deal, ply) {
  return (deal.trick_leaders[Math.floor(ply / 4)] + ply) % 4;
}
