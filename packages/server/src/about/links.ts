/** The pages that a key or a code opens. It stands after the "#", so that no proxy logs it. */
export const links = {
  join: (url: string, code: string): string =>
    `${url}/#/join?code=${encodeURIComponent(code.replaceAll(" ", ""))}`,
  setup: (url: string, key: string): string => `${url}/#/setup?key=${key}`,
  projector: (url: string, key: string): string => `${url}/#/projector?key=${key}`,
};
