const PATIENCE_SECONDS = 10;

/** The server has understood, and says no. Any other failure is the connection's, and worth another try. */
export class Refusal extends Error {
  constructor(status, { detail, reason }) {
    super(detail);
    Object.assign(this, { status, reason });
  }
}

/** `path` is relative to the page, so that the server can be under any prefix. */
export async function request(method, path, { body, token, seconds = PATIENCE_SECONDS, stop = new AbortController() } = {}) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  try {
    const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal: stop.signal });
    const answer = await response.json();
    if (response.ok) return answer;
    throw response.status < 500 ? new Refusal(response.status, answer) : new Error(answer.detail);
  } finally {
    clearTimeout(timer);
  }
}

export function pause(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}
