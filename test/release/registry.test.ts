import { readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { codeBlocks, emptyProject, manifestOf, PUBLISHED, ROOT, sh } from "./support";

/** As much of a registry as `npm publish`, `npm view` and `npm install` use, in memory, on loopback. */
async function startRegistry() {
  const packages = new Map();
  const server = createServer(async (request, response) => {
    const [name, tarball] = decodeURIComponent(request.url.slice(1).split("?")[0]).split("/-/");
    if (request.method === "PUT") packages.set(name, JSON.parse(await text(request)));
    const { _attachments, ...description } = packages.get(name) ?? {};
    if (!_attachments) response.writeHead(404).end("{}");
    else if (tarball) response.end(Buffer.from(_attachments[tarball].data, "base64"));
    else response.setHeader("content-type", "application/json").end(JSON.stringify(description));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  return { packages, host: `127.0.0.1:${server.address().port}` };
}

const project = emptyProject();

test("the release command publishes every package, and one core installs alone and runs its README's example", async () => {
  const { packages, host } = await startRegistry();
  // This stands in for the user's own settings, so no real registry or token is within reach.
  const settings = join(project, "registry.npmrc");
  writeFileSync(
    settings,
    `registry=http://${host}/\n@arena:registry=http://${host}/\n//${host}/:_authToken=throwaway\n`,
  );
  const variables = {
    npm_config_userconfig: settings,
    npm_config_registry: `http://${host}/`,
    npm_config_cache: join(project, "cache"),
  };

  // The build is left out. It has just run, and would replace files that other tests are reading.
  const publish = manifestOf(".").scripts.release.replace("node scripts/build.mjs && ", "");
  await sh(ROOT, `npx --no -- ${publish} --no-git-tag`, variables);
  expect([...packages.keys()].sort()).toEqual(
    PUBLISHED.map((workspace) => manifestOf(workspace).name).sort(),
  );

  await sh(project, "npm install @arena/boulders-core", variables);
  expect(readdirSync(join(project, "node_modules/@arena"))).toEqual(["boulders-core", "game"]);
  const example = codeBlocks("packages/boulders-core/README.md").find(
    ({ language }) => language === "ts",
  ).code;
  writeFileSync(join(project, "example.mjs"), example);
  const promised = [...example.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, output]) => output);
  expect((await sh(project, "node example.mjs")).trim().split("\n")).toEqual(promised);
});
