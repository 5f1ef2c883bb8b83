// Reading, replacing and removing files, with errors that a person can act on.
export { isMachineTrouble, throwIfMachineTrouble } from "./machine-trouble";
export { endingOf, isInside, portablePath } from "./paths";
export { describeFileError, isFile, megabytes, readLimited } from "./read";
export { remove, rename, replaceFile, replaceFileAsync, targetOfDraft } from "./replace";
