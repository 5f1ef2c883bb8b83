// Talks to a contest as a program would. The tests and bench/server.mjs share it.

/** Somebody who asks a contest: a visitor, or whoever has the token. */
export class Client {
  constructor(url, token) {
    Object.assign(this, { url, token });
  }

  /** Any answer, read to its end. A plain object is sent as JSON. `code` is a refusal's, or else the status. */
  async send(method, path, body, headers = {}) {
    const response = await fetch(this.url + path, {
      method,
      redirect: "manual",
      headers: { ...(this.token && { Authorization: `Bearer ${this.token}` }), ...headers },
      body: body?.constructor === Object ? JSON.stringify(body) : body,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = bytes.length > 0 && response.headers.get("Content-Type")?.startsWith("application/json");
    const json = isJson ? JSON.parse(bytes) : undefined;
    const { status } = response;
    return { status, headers: response.headers, bytes, json, code: json?.error?.code ?? status };
  }

  /** The JSON or the bytes of an answer that must not be a refusal. */
  async ask(method, path, body) {
    const { status, json, bytes } = await this.send(method, path, body);
    if (status >= 300) throw new Error(`${method} ${path} gave ${status}: ${bytes}`);
    return json ?? bytes;
  }

  get = (path) => this.ask("GET", path);
  post = (path, body) => this.ask("POST", path, body);
  patch = (path, body) => this.ask("PATCH", path, body);
  upload = (content, name) => this.post("/api/versions", formOf(content, name));

  /** Every item of a paged list, such as `all("/api/matches", "matches")`. */
  async all(path, key) {
    const items = [];
    for (let before = ""; before !== null; ) {
      const page = await this.get(`${path}${path.includes("?") ? "&" : "?"}limit=200${before}`);
      items.push(...page[key]);
      before = page.next && `&before=${page.next}`;
    }
    return items;
  }

  /** Opens the stream of events, as a page does. `ended` settles when either side ends it. */
  async listen(onTopic, path = "/api/events") {
    const stop = new AbortController();
    const headers = this.token ? { Authorization: `Bearer ${this.token}` } : {};
    const { status, body } = await fetch(this.url + path, { headers, signal: stop.signal });
    const read = async () => {
      for await (const text of body.pipeThrough(new TextDecoderStream()))
        for (const [, topic] of text.matchAll(/^event: (\w+)$/gm)) onTopic(topic);
    };
    return { status, ended: read().catch(() => {}), close: () => stop.abort() };
  }
}

export const fileNameOf = (source) => (String(source).startsWith("#!") ? "bot.sh" : "bot.ts");

export function formOf(content, name = fileNameOf(content)) {
  const form = new FormData();
  form.set("file", new Blob([content]), name);
  return form;
}
