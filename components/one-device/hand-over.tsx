import { ArrowRight } from "lucide-react";
import { type ReactNode, use } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { Prompt } from "../match/prompt";
import { Button } from "../ui/button";
import { SittingContext } from "./sitting";

interface HandOverProps {
  readonly match: MatchView;
  readonly caption: string;
  readonly trouble: ReactNode;
}

/** Stands in the prompt's place after a turn, while the mover looks at what it gave them. */
export function HandOver({ match, caption, trouble }: HandOverProps): ReactNode {
  const t = useWords();
  const sitting = use(SittingContext);
  const name = match.players[match.device?.next ?? -1]?.name ?? "";
  return (
    <Prompt
      trouble={trouble}
      title={t("one-device:handOver.title")}
      text={t("one-device:handOver.text")}
      caption={caption}
    >
      <Button look="primary" className="w-full" onClick={() => sitting?.end(match)}>
        {t("one-device:handOver.button", { name })} <ArrowRight aria-hidden />
      </Button>
    </Prompt>
  );
}
