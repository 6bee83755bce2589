import type { Message } from "@/messages/message";
import type { NoticeKind } from "@/server/accounts/mail-preferences";
import type { Addressee } from "../reader";

/**
 * What a notice has to say at this moment, for any channel. It is made from names, scores, times and the outcome, and
 * never from a view or the log, so it cannot hold a face.
 */
export interface News {
  readonly to: Addressee;
  /** Null for news that is of no match. */
  readonly matchId: string | null;
  /** Which of the reader's choices applies. An alert has none, and always goes at once. */
  readonly kind: NoticeKind | null;
  readonly title: Message;
  /** Each is a list of lines. */
  readonly paragraphs: readonly (readonly Message[])[];
  /** One line that tells this match from the reader's others, in a list of news. */
  readonly summary?: Message;
  /** When the reader's time to act runs out. */
  readonly deadlineAt?: Date;
  /** It is not held for a digest or for quiet hours that end after this. */
  readonly notAfter?: Date;
  readonly action: { readonly label: Message; readonly path: string };
  /** Set for an invitation to an address, which the path alone does not open. */
  readonly invitationId?: string;
  readonly forGroup?: GroupNews;
}

/** The same news for a channel that several people read, so it says names and never "you". */
export interface GroupNews {
  /** Equal for each player's notice of one event. */
  readonly event: string;
  readonly title: Message;
  readonly lines: readonly Message[];
}

export const matchPath = (id: string): string => `/m/${id}`;
