import type { ComponentType } from "react";
import type { Message } from "@/messages/message";

/** What lists and cards know of a game. It reaches no board, so any page can afford it. */
export interface GameUi {
  readonly id: string;
  /** The same in every language. */
  readonly title: string;
  readonly tagline: Message;
  readonly hasSolo: boolean;
  /** Decoration for cards and lists. It fills the width that it is given, at an aspect of 4 to 3. */
  readonly Picture: ComponentType;
}
