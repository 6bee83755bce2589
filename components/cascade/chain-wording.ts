import { BONUS, cardAt, type Rules, type View } from "@/games/cascade/public";
import { type Message, message } from "@/messages/message";

/** What the mover is told: what the chain is worth, and what one more card would bring. */
export function describeChain({ phase, chain, picks, worth, columns }: View, { bonusMode }: Rules): Message {
  if (phase === "reveal") {
    if (bonusMode === "hint") return message("cascade:advice.look");
    return picks.length === 0 ? message("cascade:advice.pick") : message("cascade:advice.picks", worth);
  }
  const [first] = chain;
  if (!first) return message("cascade:advice.flip");
  if (cardAt(columns ?? [], first) === BONUS) return message("cascade:advice.bonus");
  if (chain.length === 1) return message("cascade:advice.second", { points: worth.next });
  return message("cascade:advice.chain", { count: chain.length, ...worth });
}
