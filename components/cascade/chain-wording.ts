import { BONUS, cardAt, type Rules, type View } from "@/games/cascade/public";
import { counted } from "../ui/words";

/** What the mover is told: what the chain is worth, and what one more card would bring. */
export function describeChain({ phase, chain, picks, worth, columns }: View, { bonusMode }: Rules): string {
  if (phase === "reveal") {
    if (bonusMode === "hint") return "Look, and remember.";
    if (picks.length === 0) return "Pick matching cards, one type after another.";
    return `Your picks are worth ${worth.now}. One more like the last makes ${worth.next}.`;
  }
  const [first] = chain;
  if (!first) return "Flip a card, then find its like.";
  if (cardAt(columns ?? [], first) === BONUS) return "Find a second bonus card to see every card.";
  if (chain.length === 1) return `A second one makes ${counted(worth.next, "point")}.`;
  return `${chain.length} cards are worth ${worth.now}. One more makes ${worth.next}.`;
}
