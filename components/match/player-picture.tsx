import type { ReactNode } from "react";
import { BOT_PROFILES, STRENGTHS } from "@/games/bots/public";
import { Avatar } from "../ui/avatar";
import { Portrait } from "../ui/portrait";

interface PlayerPictureProps {
  readonly player: { readonly name: string; readonly isBot?: boolean };
  readonly className?: string;
}

/** A bot's portrait or a person's avatar. Decoration: the name must stand beside it. */
export function PlayerPicture({ player: { name, isBot }, className }: PlayerPictureProps): ReactNode {
  const strength = isBot && STRENGTHS.find((each) => name.startsWith(BOT_PROFILES[each].name));
  return strength ? (
    <Portrait strength={strength} className={className} />
  ) : (
    <Avatar name={name} className={className} />
  );
}
