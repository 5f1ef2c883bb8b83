// Firefox and WebKit as their systems package them. Playwright drives only its own builds of those, so this uses WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Builder } from "selenium-webdriver";
import { onTestFinished } from "vitest";
import { findProgram } from "./programs";
import { until } from "./until";

const BROWSERS = {
  Firefox: () => ({
    driver: [findProgram("geckodriver")],
    browserName: "firefox",
    "moz:firefoxOptions": { binary: findProgram("firefox"), args: ["-headless"] },
  }),
  WebKit: () => ({ driver: [findProgram("xvfb"), "-a", findProgram("webkit")], browserName: "MiniBrowser" }),
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** In the page: the visible elements that fit a selector and have this text or label, in shadow roots too. */
function findAll(selector, pattern) {
  const all = (root) =>
    [...root.querySelectorAll("*")].flatMap((one) => [one, ...(one.shadowRoot ? all(one.shadowRoot) : [])]);
  const nameOf = (one) => one.ariaLabel ?? (one.labels?.[0] ?? one).textContent;
  return all(document).filter(
    (one) =>
      one.matches(selector) &&
      !one.disabled &&
      one.getClientRects().length > 0 &&
      new RegExp(pattern).test(nameOf(one).trim()),
  );
}

/** A browser that lasts as long as the test. */
export async function openBrowser(name) {
  const { driver: words, ...capabilities } = BROWSERS[name]();
  const port = await freePort();
  const { pid } = spawn(words[0], [...words.slice(1), `--port=${port}`], { detached: true, stdio: "ignore" });
  onTestFinished(() => void process.kill(-pid));
  const url = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${url}/status`));
  const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect({ width: 1360, height: 850 });

  const find = (selector, pattern = /(?:)/) =>
    until(async () => {
      const [found] = await driver.executeScript(findAll, selector, pattern.source);
      if (found) return found;
      const there = await driver.executeScript(findAll, selector, "");
      const texts = await Promise.all(there.map((one) => one.getText()));
      throw new Error(`No ${selector} has ${pattern}. There are: ${texts.join(" | ")}`);
    }, 100);
  const press = async (label) => (await find("button, a", new RegExp(`^${label}$`))).click();
  const type = async (label, text) => (await find("input", new RegExp(`^${label}`))).sendKeys(text);
  return Object.assign(driver, { find, press, type });
}
