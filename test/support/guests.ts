import { enter, tokenIn } from "./accounts";
import { openMatch } from "./matches";
import { newIdentity, type Person, type TestSite } from "./site";

export const newGuest = async (testSite: TestSite, name = "Gus"): Promise<Person> =>
  enter(testSite, await testSite.signedOut.account.enterAsGuest.mutate({ name }));

/** A guest who has joined a match for two from the link in an email to `email`. */
export async function invitedGuest(testSite: TestSite, email = newIdentity().email) {
  const host = await testSite.person();
  const { id } = await openMatch(host, { invite: [email] });
  const guest = await newGuest(testSite);
  const inviteCode = tokenIn(await testSite.mail.next(email, /invites/));
  const { you, turn } = await guest.api.match.join.mutate({ inviteCode });
  await testSite.settle();
  return { id, host, guest, email, isGuestFirst: you === turn };
}
