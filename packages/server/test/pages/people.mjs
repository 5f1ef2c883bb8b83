// People at a contest's pages. They find things as a reader does, by role and by what is written.
import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import yauzl from "yauzl";

/** It guards against hangs on a busy machine, and measures nothing. */
const PATIENCE_MS = 180_000;

export const PASSWORD = "correct horse";

/** Gives each person a browser profile of their own, and notes whatever no page should ever do. */
export class Room {
  #contexts = [];
  #mishaps = [];

  constructor(browser, url) {
    this.browser = browser;
    this.url = url;
  }

  /** A new person, at an address such as "#/rules" or a whole link. */
  async enter(address = "", options = {}) {
    const viewport = { width: 1360, height: 765 };
    const context = await this.browser.newContext({ reducedMotion: "reduce", viewport, ...options });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => this.#mishaps.push(error.error().stack));
    context.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.#mishaps.push(message.text());
    });
    context.on("request", (request) => {
      const isOurs = [`${this.url}/`, "blob:"].some((start) => request.url().startsWith(start));
      if (!isOurs) this.#mishaps.push(`asked for ${request.url()}`);
    });
    const page = await context.newPage();
    await page.goto(new URL(address, this.url).href);
    return page;
  }

  async join(name, joinCode) {
    const page = await this.enter(`#/join?${new URLSearchParams({ code: joinCode })}`);
    await submit(page, "Join", { Name: name, Password: PASSWORD });
    await section(page, "Hand in").waitFor();
    return page;
  }

  /** Fails if a script threw, the content policy was broken, or another site was asked for anything. */
  async leave() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    assert.deepEqual(this.#mishaps, []);
  }
}

export const section = (page, name) => page.getByRole("region", { name, exact: true });
export const row = (page, name) =>
  page.getByRole("row").filter({ has: page.getByRole("link", { name, exact: true }) });
export const sees = (within, words) => within.getByText(words).first().waitFor();
export const seesNo = (within, words) => within.getByText(words).first().waitFor({ state: "hidden" });
export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
export const follow = (within, name) => within.getByRole("link", { name, exact: true }).first().click();

/** Fills fields by their labels, and presses a button. */
export async function submit(within, button, fields) {
  for (const [label, value] of Object.entries(fields))
    await within.getByLabel(label, { exact: true }).fill(value);
  await press(within, button);
}

/** Presses a button that asks first, and agrees. */
export async function confirm(page, label) {
  await press(page, `${label}…`);
  await press(page.getByRole("dialog").last(), label);
}

export async function handIn(page, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.getByLabel("Choose your bot's file").setInputFiles(file);
}

/** Follows a link to a file, and gives the path of its copy. */
export async function download(page, link) {
  const [file] = await Promise.all([page.waitForEvent("download"), follow(page, link)]);
  return file.path();
}

/** The text of each file in a zip, by its name. */
export async function unzip(path) {
  const zip = await promisify(yauzl.open)(path, { autoClose: false });
  const entries = [];
  await new Promise((done, fail) =>
    zip
      .on("entry", (entry) => entries.push(entry))
      .on("end", done)
      .on("error", fail),
  );
  const files = {};
  for (const entry of entries)
    files[entry.fileName] = await text(await promisify(zip.openReadStream).call(zip, entry));
  zip.close();
  return files;
}
