export { toonsplatRules as default } from "@arena/toonsplat-core";
