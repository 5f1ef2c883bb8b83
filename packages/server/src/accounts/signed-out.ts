/**
 * A page can neither remove the sign-in's cookie nor always reach the server. It then sets a cookie of this name, and the
 * server ends the account's sign-in at the first request that brings both.
 */
export const signedOutCookie = (account: string): string => `arena-signed-out-${account}`;
