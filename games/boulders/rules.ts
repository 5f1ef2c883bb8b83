export { bouldersRules as default } from "@arena/boulders-core";
