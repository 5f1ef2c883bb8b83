import { basename, dirname, parse } from "node:path";
import type { StarterRequest } from "../driver";
import { starterWithKit } from "../kit-sources";
import { inPackage } from "./collect";
import { outlineJava } from "./sources";

/** Names the starter's class after its file, and puts all in the package that the folder stands for. */
export function starter(request: StarterRequest): [string, string | Buffer][] {
  const stem = parse(request.path).name;
  const className =
    /^\p{Lu}[\p{L}\p{N}_]*$/u.test(stem) && !/^(String|Object|List|ArrayList|Override)$/.test(stem)
      ? stem
      : undefined;
  const folders = /[\\/]src[\\/]main[\\/]java[\\/](.+)/.exec(dirname(request.path))?.[1] ?? "";
  return starterWithKit(request, "java").map(([name, content], index) => {
    if (!/\.java$/i.test(name)) return [name, content];
    let text = content.toString();
    if (index === 0) {
      // Only a public class must be named after its file.
      text = className ? text.replaceAll("Starter", className) : text.replace("public class", "class");
      text = text.replaceAll("Starter.java", basename(request.path));
    }
    return [
      name,
      inPackage(folders.replace(/[\\/]/g, "."), folders ? `\n\n${text}` : text).replace("; \n", ";\n"),
    ];
  });
}

/** Undoes that, so that a starter is known under any name and in any package. */
export function withoutOwnName(text: string): string {
  const [type] = outlineJava(text).types;
  const renamed = type
    ? text.replace(/[\p{L}\p{N}_$]+/gu, (word) => (word === type ? "Starter" : word))
    : text;
  return renamed.replace(/^\s*package [\w.]+;|\bpublic (?=class)|(?<!\S)\S+\.java\b/g, "");
}
