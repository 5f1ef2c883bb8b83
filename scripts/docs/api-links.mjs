// Links the manual to the API. The Markdown itself has no such links, since they would lead nowhere outside the site.

const text = (words) => ({ kind: "text", text: words });
const link = (target) => ({ kind: "inline-tag", tag: "@linkcode", text: target.name, target });

/** An export's own page, also where `module` only passes it on. */
function exportOf(module, name) {
  const found = module?.getChildByName([name]);
  return found?.isReference() ? found.getTargetReflectionDeep() : found;
}

/** A line to put under a TypeScript sample, with a link for each name that it imports from Arena. */
function importsOf(project, sample) {
  const targets = [...sample.matchAll(/^import \{([^}]+)\} from "(@arena\/.+)"/gm)].flatMap(
    ([, names, from]) =>
      // `z` is zod's, and has its manual there.
      names.match(/\b(?!type\b|z\b)\w+/g).map((name) => {
        const target = exportOf(project.getChildByName([from]), name);
        if (!target) throw new Error(`A sample imports ${name} from ${from}, which has no such export.`);
        return target;
      }),
  );
  if (targets.length === 0) return [];
  return [
    ...targets.flatMap((target, index) => [text(index ? ", " : "\n\nAPI: "), link(target)]),
    text(".\n"),
  ];
}

/** The kits of other languages share many names with the SDK, but only their views have the same members. */
const linkable = (path) => (/first-bot-(?!typescript)/.test(path) ? /^`(\w+View)`$/ : /^`(\w*[A-Z]\w*)`$/);

/** Adds the links to `document`, which was read from `path`. */
export function linkToApi(project, document, path) {
  let line = "";
  document.content = document.content.flatMap((part) => {
    const isInHeadingOrLink = /^#|\[[^\]]*$/.test(line);
    line = (line + part.text).split("\n").at(-1);
    if (part.kind !== "code") return part;
    if (part.text.startsWith("```ts")) return [part, ...importsOf(project, part.text)];
    const name = linkable(path).exec(part.text)?.[1];
    const target = name && project.children.map((module) => exportOf(module, name)).find(Boolean);
    return target && !isInHeadingOrLink ? link(target) : part;
  });
}
