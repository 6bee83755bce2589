// Checks that the migrations build exactly prisma/schema.prisma. With a name, writes the difference as a new migration.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as engine from "@prisma/schema-engine-wasm/schema_engine_bg";
import type pg from "pg";
import { openEmbedded } from "../server/platform/db/embedded";
import { migrate, migrationsFolder } from "../server/platform/db/migrate";
import { packageRoot } from "../server/platform/paths";

const CATALOGUE_CHAR = 18;
const TEXT = 25;

async function loadEngine(): Promise<void> {
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  const file = new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm/schema_engine_bg"));
  const imports = { "./schema_engine_bg.js": engine } as unknown as WebAssembly.Imports;
  const { instance } = await WebAssembly.instantiate(readFileSync(file), imports);
  (engine as unknown as { __wbg_set_wasm(exports: unknown): void }).__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
}

/** The adapter refuses the catalogue's one-byte type, and the engine the NOT NULL constraints of Postgres 18. */
function makeCatalogueReadable(pool: pg.Pool): void {
  const query = pool.query.bind(pool) as (...parts: unknown[]) => Promise<pg.QueryResult>;
  Object.assign(pool, {
    query: async (...parts: unknown[]) => {
      const result = await query(...parts);
      for (const field of result.fields ?? []) if (field.dataTypeID === CATALOGUE_CHAR) field.dataTypeID = TEXT;
      const kind = result.fields?.findIndex((field) => field.name === "constraint_type") ?? -1;
      return kind < 0 ? result : { ...result, rows: result.rows.filter((row) => row[kind] !== "n") };
    },
  });
}

async function missingSql(pool: pg.Pool): Promise<string | null> {
  const content = readFileSync(path.join(packageRoot, "prisma", "schema.prisma"), "utf8");
  const files = [{ path: "schema.prisma", content }];
  await loadEngine();
  makeCatalogueReadable(pool);
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool, { schema: "public" }));
  const schemaEngine = await engine.SchemaEngine.new({ datamodels: [["schema.prisma", content]] }, () => {}, adapter);
  const { exitCode, stdout } = await schemaEngine.diff({
    from: { tag: "schemaDatasource", files, configDir: "." },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : (stdout ?? "");
}

const scratch = mkdtempSync(path.join(tmpdir(), "afterimage-schema-"));
const database = await openEmbedded(scratch);
try {
  await migrate(database.pool);
  const sql = await missingSql(database.pool);
  const name = process.argv[2];
  if (sql === null) {
    console.log("The schema and the migrations agree.");
  } else if (name) {
    const folder = path.join(migrationsFolder, `${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`);
    mkdirSync(folder);
    writeFileSync(path.join(folder, "migration.sql"), sql);
    console.log(`Wrote ${folder}.`);
  } else {
    console.error(`The migrations lack this; write it with "npm run schema:check -- NAME":\n\n${sql}`);
    process.exitCode = 1;
  }
} finally {
  await database.close();
  rmSync(scratch, { recursive: true });
}
