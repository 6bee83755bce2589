import type { ApiClient } from "./client";
import type { Person, TestSite } from "./site";

type Options = Partial<Parameters<ApiClient["season"]["create"]["mutate"]>[0]>;

/** A club whose first member is its organiser. */
export async function newClub({ person }: TestSite, size: number, others: readonly Person[] = []) {
  const members: Person[] = [];
  while (members.length < size) members.push(await person());
  members.push(...others);
  const [organiser] = members as [Person];
  const { id, inviteCode } = await organiser.api.club.create.mutate({ name: "Otters" });
  for (const { api } of members) await api.club.join.mutate({ inviteCode });
  return { id, inviteCode, organiser, members };
}

export async function startSeason(
  testSite: TestSite,
  club: Awaited<ReturnType<typeof newClub>>,
  options: Options = {},
) {
  const { organiser, members } = club;
  const { id } = await organiser.api.season.create.mutate({
    clubId: club.id,
    game: "platypus",
    format: "league",
    ...options,
  });
  await organiser.api.season.start.mutate({ id });
  const named = (name?: string) => members.find((member) => member.name === name) as Person;

  async function get(reader = organiser) {
    await testSite.settle();
    return reader.api.season.get.query({ id });
  }

  /** The matches under way. `first` moves first. */
  async function running(reader = organiser) {
    const { matches } = await get(reader);
    return matches
      .filter(({ status }) => status === "playing")
      .map(({ id, players }) => ({
        id,
        first: named(players[0]),
        second: named(players[1]),
        players: players.map(named),
      }));
  }

  /** In each match under way, whoever joined the club later resigns. */
  async function playRound() {
    for (const { id, players } of await running()) {
      await members.findLast((member) => players.includes(member))?.api.match.resign.mutate({ id });
    }
  }

  async function playOut() {
    while ((await running()).length > 0) await playRound();
    return get();
  }
  return { id, get, running, playRound, playOut };
}
