// Reading, replacing and removing files, with errors that a person can act on.
export { describeFileError, isDiskFull, isMachineTrouble, throwIfMachineTrouble, writing } from "./errors";
export { endingOf, isInside, portablePath } from "./paths";
export { isFile, megabytes, readLimited } from "./read";
export { remove, rename, replaceFile, replaceFileAsync, targetOfDraft } from "./replace";
