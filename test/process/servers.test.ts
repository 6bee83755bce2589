import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { type AddressInfo, connect, createServer } from "node:net";
import path from "node:path";
import { TLSSocket } from "node:tls";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { accountFrom, run, startServing, testFolder, userAdd } from "../support/command";
import { findPostgres } from "../support/find-postgres.js";
import { createDatabase, startPostgres } from "../support/postgres";
import { startRelay } from "../support/relay";

const postgres = findPostgres() ? await startPostgres() : null;
afterAll(() => postgres?.stop());

/** Speaks TLS for the server, with a certificate that is its own authority. */
async function addTls(url: string) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => path.join(testFolder(), name));
  const making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=localhost";
  execFileSync("openssl", [...making.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
  const server = createServer(async (socket) => {
    await once(socket, "data");
    socket.write("S");
    const secure = new TLSSocket(socket, { isServer: true, key: readFileSync(key), cert: readFileSync(cert) });
    const plain = connect(Number(new URL(url).port), "127.0.0.1");
    secure.on("error", () => {}).on("close", () => plain.destroy());
    secure.pipe(plain.on("error", () => {})).pipe(secure);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const host = `localhost:${(server.address() as AddressInfo).port}`;
  return { cert, url: Object.assign(new URL(url), { host }).href };
}

describe.skipIf(!postgres)("on a Postgres server", () => {
  test("a private authority is refused in one sentence, whose advice works", async () => {
    const { url, cert } = await addTls(await createDatabase(postgres.url));
    const addAnn = (query: string) => run(userAdd("Ann"), { DATA_DIR: testFolder(), DATABASE_URL: url + query });
    const { code, stderr } = await addAnn("?sslmode=require");
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^Cannot reach .*; add sslrootcert=FILE .*\.\n$/)]);
    expect(accountFrom(await addAnn(`?sslmode=require&sslrootcert=${cert}`)).token).toBeTruthy();
  });

  test("odd requests get ordinary answers; with the server frozen, pages answer 503 and SIGTERM still ends the site", async () => {
    const relay = await startRelay(await createDatabase(postgres.url));
    onTestFinished(relay.close);
    const { url, child, ended } = await startServing({ DATA_DIR: testFolder(), DATABASE_URL: relay.url });
    const status = async (address: string) => (await fetch(url + address)).status;
    expect(await status("/tables")).toBe(200);

    // As curl --http2 asks over plain HTTP.
    const headers = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "AAMAAABk" };
    const [answer] = await once(request(`${url}/api/health`, { headers, agent: false }).end(), "response");
    expect(answer.resume().statusCode).toBe(200);
    for (const address of ["/m/%", "/m/%25", "/join/%2F", "/players/%25zz", "/rules/%25", "/_next/static/%"]) {
      expect([address, await status(address)]).toEqual([address, expect.toBeOneOf([200, 400, 404])]);
    }

    relay.freeze();
    expect(await Promise.all(["/tables", "/api/health"].map(status))).toEqual([503, 503]);
    child.kill("SIGTERM");
    expect((await ended).code).toBeOneOf([0, 1]);
  });
});
