// `@arena/ui/account`: whose page this is, and what the browser keeps for them. A contest's pages and its playground
// share a browser, and so do the people who take turns at a computer.

export { accountKey, noteSignedIn, ownerHeader, ownKey, startOver, startOverAt } from "./page-owner";
export { forgetInTab, recallInTab, rememberInTab } from "./tab-storage";
