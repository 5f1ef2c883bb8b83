/** A script that is loaded on demand, to run in a worker. */
type ScriptName = "runner" | "python" | "typescript";

const loading = new Map<ScriptName, Promise<Blob>>();

/** A worker's code. A page on disk cannot fetch, so each file is a script that hands its text to its own tag. */
export function loadScript(name: ScriptName): Promise<Blob> {
  const loaded =
    loading.get(name) ??
    new Promise<Blob>((resolve, reject) => {
      const tag = document.createElement("script");
      tag.src = `${name}.js`;
      tag.onload = tag.onerror = () => {
        const text = Reflect.get(tag, "workerCode");
        tag.remove();
        if (text) return resolve(new Blob([text], { type: "text/javascript" }));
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
