import { expect, test } from "vitest";
import { enter } from "../support/accounts";
import { concede } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { person, signedOut } = testSite;

/** Ann has asked for a rematch, and Bob is invited to it. */
async function offered() {
  const [ann, bob] = [await person(), await person()];
  const id = await concede(ann, bob);
  expect(await bob.api.match.rematchOffer.query({ id })).toBe("create");
  const next = await ann.api.match.rematch.mutate({ id });
  expect(await ann.api.match.rematchOffer.query({ id })).toBe("joined");
  return { ann, bob, id, next };
}

test("somebody who declined a rematch can still join it", async () => {
  const { bob, id, next } = await offered();
  await bob.api.match.decline.mutate({ id: next.id });
  expect(await bob.api.match.rematchOffer.query({ id })).toBe("join");
  expect(await bob.api.match.rematch.mutate({ id })).toMatchObject({ id: next.id, status: "playing" });
});

test.each([
  ["was cancelled", ({ ann, next }) => ann.api.match.cancel.mutate({ id: next.id })],
  [
    "no longer invites them",
    ({ ann, next }) => ann.api.match.withdraw.mutate({ id: next.id, invitationId: next.invitations[0].id }),
  ],
  [
    "began without them",
    async ({ ann, bob, next }) => {
      await bob.api.match.decline.mutate({ id: next.id });
      await ann.api.match.addBot.mutate({ id: next.id, strength: "novice" });
    },
  ],
])("somebody whose rematch %s creates another", async (_, spoil) => {
  const offer = await offered();
  const { ann, bob, id, next } = offer;
  await spoil(offer);
  expect(await bob.api.match.rematchOffer.query({ id })).toBe("create");
  const another = await bob.api.match.rematch.mutate({ id });
  expect(another.id).not.toBe(next.id);
  expect(await ann.api.match.rematch.mutate({ id })).toMatchObject({ id: another.id, status: "playing" });
});

test("a public match's rematch is public, even if a guest asks for it", async () => {
  const guest = await enter(testSite, await signedOut.account.enterAsGuest.mutate({ name: "Gus" }));
  const id = await concede(await person(), guest, { isPublic: true });
  expect(await guest.api.match.rematch.mutate({ id })).toMatchObject({ isPublic: true, freeSeats: 0 });
});
