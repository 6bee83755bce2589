import type pg from "pg";
import { codeOf, messageOf, SetupError } from "../errors";
import type { Logger } from "../log";
import { SitePool } from "./pool";
import { applySessionSettings } from "./session-settings";
import { TimedClient } from "./time-limits";

const POOL_SIZE = 10;
const UNKNOWN_AUTHORITY = /^(DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF))/;

/** pg checks the certificate in full under each of these modes. Saying so keeps that, and spares a long warning. */
function withExplicitSslMode(databaseUrl: string): string {
  if (/[?&]uselibpqcompat=true\b/.test(databaseUrl)) return databaseUrl;
  return databaseUrl.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, "verify-full");
}

/** A connection outside the pool, such as one for LISTEN. It is dropped if a query gets no answer in time. */
export const createServerClient = (databaseUrl: string): pg.Client =>
  new TimedClient({ connectionString: withExplicitSslMode(databaseUrl) });

function explainConnectError(error: unknown, databaseUrl: string): SetupError {
  const { host, pathname } = new URL(databaseUrl);
  const code = codeOf(error) ?? "";
  let advice = "";
  if (UNKNOWN_AUTHORITY.test(code)) advice = "; add sslrootcert=FILE to it, naming your authority's certificate";
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") advice = "; use the host name that is in the certificate";
  return new SetupError(
    `Cannot reach the database ${host}${pathname} that DATABASE_URL names: ${messageOf(error)}${advice}.`,
  );
}

/** The schema that holds the site already; or else the one that is asked for; or else the role's default. */
async function chooseSchema(client: pg.Client, asked: string | null): Promise<string> {
  const { rows } = await client.query<{ name: string }>(
    `SELECT name FROM unnest(array_prepend($1::text, current_schemas(false)::text[])) WITH ORDINALITY path (name, place)
     WHERE name IS NOT NULL
     ORDER BY EXISTS (SELECT FROM pg_tables WHERE schemaname = name AND tablename = 'SiteState') DESC, place`,
    [asked || null],
  );
  if (rows[0]) return rows[0].name;
  throw new SetupError("The database's role has no schema to use; add ?schema=NAME to DATABASE_URL.");
}

export async function connectToServer(databaseUrl: string, log?: Logger): Promise<{ pool: pg.Pool; schema: string }> {
  const asked = new URL(databaseUrl).searchParams.get("schema");
  let client: pg.Client | undefined;
  let schema: string;
  try {
    client = createServerClient(databaseUrl);
    await client.connect();
    schema = await chooseSchema(client, asked);
  } catch (error) {
    throw error instanceof SetupError ? error : explainConnectError(error, databaseUrl);
  } finally {
    await client?.end();
  }
  // Release 0.1.0 ignored the parameter, so a site that it made is in the default schema.
  if (asked && asked !== schema)
    log?.warn(`The site stays in the schema ${schema}, though DATABASE_URL names ${asked}`);
  const pool = new SitePool(
    {
      Client: TimedClient,
      connectionString: withExplicitSslMode(databaseUrl),
      max: POOL_SIZE,
      onConnect: (fresh) => applySessionSettings(fresh, schema),
    },
    log,
  );
  return { pool, schema };
}
