import type { ReactNode } from "react";
import { useWords } from "#words";
import { Panel } from "../ui/panel";
import { Resign } from "./resign";
import type { RemoteMatch } from "./session";

/** Stands in for a board on which every move would be refused. */
export function OutOfMoves({ remote }: { remote: RemoteMatch }): ReactNode {
  const t = useWords();
  return (
    <Panel title={t("match:outOfMoves")}>
      <p>{t("play:move.tooMany", { most: remote.match.version })}</p>
      <Resign remote={remote} />
    </Panel>
  );
}
