// Runs TypeDoc with typedoc.json, and gives the manual's pages their titles, addresses and sidebar.
import { join, relative } from "node:path";
import { Application, DefaultTheme, KindRouter, normalizePath, ReflectionKind } from "typedoc";
import { ROOT } from "../npm.mjs";
import { linkToApi } from "./api-links.mjs";
import { addressOf, findPages, readContents, titleOf } from "./pages.mjs";

/** The Markdown file of each of TypeDoc's documents. */
const paths = new Map();

/** A page's address follows its file's name, so that it stays when the title changes. */
class ManualRouter extends KindRouter {
  getIdealBaseName(reflection) {
    return paths.has(reflection) ? addressOf(paths.get(reflection)) : super.getIdealBaseName(reflection);
  }
}

class ManualTheme extends DefaultTheme {
  buildNavigation(project) {
    const item = (path, text = titleOf(path)) => ({
      text,
      path: `${addressOf(path)}.html`,
      kind: ReflectionKind.Document,
    });
    const manual = readContents().map(({ task, paths }) => ({
      text: task,
      children: paths.map((path) => item(path)),
    }));
    const modules = super
      .buildNavigation(project)
      .filter(({ kind }) => kind === ReflectionKind.Module)
      .map((module) => {
        const folder = /^@arena\/([^/]+)$/.exec(module.text)?.[1];
        const readme = folder ? [item(`packages/${folder}/README.md`, "README")] : [];
        return { ...module, children: [...readme, ...module.children] };
      });
    return [...manual, { text: "The packages' API", children: modules }];
  }
}

/** Writes the manual and the API into `site`, and says whether that went without a warning. */
export async function render(site) {
  const app = await Application.bootstrap({
    options: join(ROOT, "typedoc.json"),
    projectDocuments: findPages().map((path) => normalizePath(join(ROOT, path))),
    theme: "manual",
    router: "manual",
  });
  app.renderer.defineTheme("manual", ManualTheme);
  app.renderer.defineRouter("manual", ManualRouter);
  const project = await app.convert();
  if (!project) return false;
  for (const document of project.documents) {
    const path = normalizePath(relative(ROOT, project.files.getReflectionPath(document)));
    paths.set(document, path);
    document.name = titleOf(path);
    // Search shows ten results, and members of the API would crowd out the pages that explain a word.
    if (path.startsWith("docs/")) document.relevanceBoost = 10;
    linkToApi(project, document, path);
  }
  app.validate(project);
  await app.generateDocs(project, site);
  return !app.logger.hasErrors() && !app.logger.hasWarnings();
}
