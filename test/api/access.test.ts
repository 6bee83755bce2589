import { expect, test } from "vitest";
import { signUp } from "../support/accounts";
import { request } from "../support/calls";
import { dumpTables } from "../support/database";
import { newTable, openMatch } from "../support/matches";
import { type Procedure, procedures } from "../support/procedures";
import { shareSite } from "../support/site";
import { firstUpdate } from "../support/stream";

const testSite = await shareSite();
const { site, url, person } = testSite;

// A new procedure must refuse strangers, or be added to one of these lists on purpose.
const PUBLIC = [
  "club.preview",
  "history.card",
  "lab.get",
  ...[
    "me",
    "registration",
    "checkFirstAdminLink",
    "signUp",
    "enterAsGuest",
    "signIn",
    "requestLink",
    "redeemCode",
    "providers",
    "signInOffer",
    "signInWithLink",
    "linkOwner",
    "verify",
    "resetPassword",
  ].map((name) => `account.${name}`),
  ...["notify.pushKey", "mail.reach", "mail.subscription", "mail.setByLink", "match.preview", "match.declineByLink"],
  ...[
    "ruleset.list",
    "ruleset.get",
    "ruleset.versions",
    "match.tables",
    "site.now",
    "match.listPublic",
    "match.previewPublic",
    "match.daily",
  ],
  ...["variant.standing", "variant.listed", "variant.get"],
  ...["seat.offer", "guestMail.offer", "guestMail.enter"],
  ...["transfer.request", "transfer.answer", "transfer.finish"],
  ...["playtest.about", "playtest.offer", "playtest.evidence"],
  ...["challenge.get", "daily.get", "daily.today"],
  ...["leaderboard.rating", "leaderboard.solo", "leaderboard.daily"],
];
const NOT_ABOUT_ONE_MATCH = [
  "match.create",
  "match.createOnDevice",
  "match.list",
  "match.join",
  "match.bests",
  "match.waiting",
  "match.playDaily",
];

async function refusal({ name, type }: Procedure, input: unknown, headers: Record<string, string>): Promise<string> {
  if (type === "subscription") return firstUpdate(url, headers, input).then(String, (error: Error) => error.message);
  const { error } = await (await request(url, type, name, input, headers)).json();
  return `${error?.data.code}: ${error?.message}`;
}

const guarded = procedures.filter(({ name }) => !PUBLIC.includes(name));
const [outsider, host] = [await person(), await person()];
const ids = [(await newTable(testSite)).id, (await openMatch(host, { seats: 3, invite: ["cy@example.com"] })).id];

test.each(guarded)("$name refuses the signed-out", async (procedure) => {
  const strangers: Record<string, string>[] = [
    {},
    { authorization: "Bearer afterimage_unknown" },
    { cookie: "authjs.session-token=made.up" },
  ];
  for (const headers of strangers) {
    expect(await refusal(procedure, { id: ids[0] }, headers)).toBe("UNAUTHORIZED: You are not signed in.");
  }
});

test.each(
  guarded.filter(
    ({ name }) =>
      /^match\.|^seat\.(nudge|links|\w+Link)|^progress\.rewards|^playtest\.(own|give)Feedback|^history\.(re|outline|frames)/.test(
        name,
      ) && !NOT_ABOUT_ONE_MATCH.includes(name),
  ),
)("$name tells an outsider that there is no such match, and changes nothing", async (procedure) => {
  await testSite.settle();
  const before = await dumpTables(site);
  const rest = {
    version: 0,
    revision: 1,
    move: { type: "reveal", cell: 0 },
    invite: ["di@example.com"],
    invitationId: "x",
    ...{ strength: "novice", key: 0, seat: 0, text: "Hello", upTo: 1, isShared: true },
  };
  for (const id of [...ids, "unknown", "error"]) {
    expect(await refusal(procedure, { id, ...rest }, outsider.headers)).toBe(
      "NOT_FOUND: There is no such match, or you are not one of its players.",
    );
  }
  expect(await dumpTables(site)).toBe(before);
});

const adminsOnly = procedures.filter(({ name }) => name.startsWith("admin.") || name === "ruleset.publish");

test.each(adminsOnly)("$name refuses everybody but admins", async (procedure) => {
  expect(await refusal(procedure, {}, outsider.headers)).toBe("FORBIDDEN: Only an admin can do that.");
});

test("another site's page cannot act with a visitor's cookie", async () => {
  const { headers, api } = await signUp(testSite);
  const address = `${url}/api/trpc/account.signOutEverywhere`;
  const json = { ...headers, "content-type": "application/json" };
  for (const [status, init] of [
    [403, { method: "POST", headers: { ...json, origin: "https://example.org" } }],
    [403, { method: "POST", headers: { ...json, origin: "null" } }],
    [403, { method: "POST", headers: { ...json, origin: `${site.url}.example.org` } }],
    [415, { method: "POST", headers, body: "{}" }],
    [415, { method: "POST", headers, body: new FormData() }],
    [415, { method: "POST", headers, body: new URLSearchParams("a=b") }],
    [405, { method: "GET", headers }],
  ] as const) {
    const response = await fetch(address, init);
    expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([status, null]);
  }
  expect(await api.account.me.query()).not.toBeNull();
  expect((await fetch(address, { method: "POST", headers: { ...json, origin: site.url } })).status).toBe(200);
});
