// The guest's tie to a room: taking a seat, keeping it through reloads and sleep, and hearing the news.

import { recall, remember } from "./memory.js";
import { Refusal, pause, request } from "./requests.js";
import { tr, wording } from "./words.js";

const POLL_SECONDS = 32; // the server answers within 25
const RETRY_SECONDS = 1.5;

export class Connection {
  /** `changed` is called whenever a field has. */
  constructor(code, changed) {
    this.code = code;
    this.changed = changed;
    /** What anyone may know of the room, until the guest has a seat. */
    this.summary = null;
    /** The room as the seat sees it. Only the poll sets it, so it never goes back in time. */
    this.room = null;
    /** Why the guest is outside: "left", "closed", or the reason of a refusal. */
    this.ending = null;
    this.isLost = false;
    this.ticket = recall(`seat.${code}`);
    this.poll = null;
  }

  /** Go back to the seat, if this browser has one, and otherwise ask what the room has free. */
  async open() {
    this.ending = null;
    this.ticket = recall(`seat.${this.code}`);
    if (this.ticket?.token) return this.follow({ isReturning: true });
    try {
      if (this.ticket) return await this.join(this.ticket.name);
      this.summary = await this.persist(() => this.send("GET", "/summary"));
      if (this.summary.code !== this.code) return location.replace(this.summary.code);
      this.changed();
    } catch (refusal) {
      this.end(refusal.reason ?? "no-room");
    }
  }

  /** The key is kept first, so that an answer that gets lost cannot cost a second seat. Throws a `Refusal`. */
  async join(name) {
    const key = recall(`seat.${this.code}`)?.key ?? randomKey();
    this.keep({ name, key });
    try {
      const { token } = await this.persist(() => this.send("POST", "/seats", { name, key }));
      this.keep({ name, key, token });
    } catch (refusal) {
      this.keep(null);
      throw refusal;
    }
    this.follow();
  }

  /** Ask something of the room. What comes of it arrives through the poll. Throws a `Refusal`. */
  async act(method, path, body) {
    try {
      const { seat, version } = await this.send(method, path, body);
      if (seat === null) this.end("left");
      else if (version > this.room?.version) this.follow();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.setLost(true);
      this.follow();
    }
  }

  /** Start the poll afresh, as one that has slept may never end. A guest who returns takes their hand back. */
  async follow({ isReturning = false } = {}) {
    if (!this.ticket?.token) return;
    this.poll?.abort();
    let stop = null;
    for (let after = 0; this.poll === stop || stop === null; ) {
      stop = this.poll = new AbortController();
      try {
        if (isReturning) await this.send("POST", "/seats", {}, stop);
        isReturning = false;
        const path = `${this.code}/view?after=${after}&language=${wording.language}`;
        const room = await request("GET", path, { token: this.ticket.token, stop, ...(after && { seconds: POLL_SECONDS }) });
        if (this.poll !== stop) return;
        this.room = { ...room, deadline: room.seconds_left === null ? null : Date.now() + 1000 * room.seconds_left };
        after = room.version;
        this.setLost(false);
      } catch (error) {
        if (this.poll !== stop) return;
        if (error.reason === "no-room") return this.end("closed");
        if (error.reason === "no-seat") return this.end("no-seat");
        if (error.reason === "wrong-codes") return this.end(error.reason);
        after = 0;
        this.setLost(true);
        await pause(RETRY_SECONDS);
      }
    }
  }

  send(method, path, body, stop) {
    return request(method, `../v1/rooms/${this.code}${path}`, { body, stop, token: this.ticket?.token });
  }

  async persist(attempt) {
    for (;;) {
      try {
        const answer = await attempt();
        this.setLost(false);
        return answer;
      } catch (error) {
        this.setLost(!(error instanceof Refusal));
        if (error instanceof Refusal) throw error;
        await pause(RETRY_SECONDS);
      }
    }
  }

  setLost(isLost) {
    this.isLost = isLost;
    this.changed();
  }

  keep(ticket) {
    this.ticket = ticket;
    remember(`seat.${this.code}`, ticket);
  }

  end(reason) {
    this.poll?.abort();
    this.keep(null);
    const ending = this.ending === "left" ? "left" : reason;
    Object.assign(this, { ending, room: null, summary: null, poll: null, isLost: false });
    this.changed();
  }
}

export function refusalText(reason) {
  return wording.refusals[reason] ?? tr("That did not work. Try again.");
}

function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
