// SQLite databases with migrations, and locks. A package that uses this entry lists libsql among its dependencies.
export { Database, type Schema, storable, type Value } from "./database";
export { loadSqlite, type Sqlite } from "./driver";
export { lock } from "./lock";
