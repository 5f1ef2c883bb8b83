import type { Kit, PythonFiles, PythonKit } from "../description";
import { OWN_GAME } from "../games";
import { fromBase64 } from "./unpack";

const loading = new Map<string, Promise<unknown>>();

/** Loads a file once. A page on disk cannot fetch, so each is a script that hands its content to its own tag. */
function load<Content, Loaded>(name: string, read: (content: Content) => Loaded): Promise<Loaded> {
  const loaded =
    (loading.get(name) as Promise<Loaded> | undefined) ??
    new Promise<Loaded>((resolve, reject) => {
      const tag = document.createElement("script");
      tag.src = `${name}.js`;
      tag.onload = tag.onerror = () => {
        const content = Reflect.get(tag, "content");
        tag.remove();
        if (content) return resolve(read(content));
        loading.delete(name);
        reject(
          new Error(`The page could not load its file ${name}.js. Check your connection, and try again.`),
        );
      };
      document.head.append(tag);
    });
  loading.set(name, loaded);
  return loaded;
}

/** A worker's code. */
export function loadScript(name: "runner" | "typescript"): Promise<Blob> {
  return load(name, (text: string) => new Blob([text], { type: "text/javascript" }));
}

export function loadPythonFiles(): Promise<PythonFiles> {
  return load("python", ({ module, image, library }: Record<keyof PythonFiles, string>) => ({
    module: fromBase64(module),
    image: fromBase64(image),
    library: fromBase64(library),
  }));
}

export async function loadPythonKit({ module, source }: Kit): Promise<PythonKit> {
  return { module, source, changes: OWN_GAME ? undefined : await load(`python-${module}`, fromBase64) };
}
