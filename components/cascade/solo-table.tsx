import { Pause } from "lucide-react";
import type { ReactNode } from "react";
import type { Rules, View } from "@/games/cascade/public";
import { errorCode } from "../api/errors";
import { MatchExtras } from "../match/match-extras";
import { Prompt } from "../match/prompt";
import { Resign } from "../match/resign";
import { TableLayout } from "../match/table-layout";
import type { TableProps } from "../match/table-props";
import { Trouble } from "../match/trouble";
import { useFocusRescue } from "../match/use-focus-rescue";
import { IconButton } from "../ui/button";
import { useGridKeys } from "../ui/use-grid-keys";
import { describeChain } from "./chain-wording";
import { Grid, isNearTop } from "./grid";
import { Burst, Interlude } from "./interlude";
import { narrator } from "./narrate";
import { RunOver } from "./run-over";
import { SoloStatus } from "./solo-status";
import { Sound } from "./sound";
import { StopButton } from "./stop-button";
import { Timer } from "./timer";
import { usePresses } from "./use-presses";
import { isRunning, useRunContact } from "./use-run-contact";
import { useShownColumns } from "./use-shown-columns";
import { useSoloStep } from "./use-solo-step";
import { Well } from "./well";

const KEYS = "On the grid, arrow keys move, Enter or Space flips, S stops a chain, and P or Escape pauses.";
const TITLES = { chain: "Chain", reveal: "Bonus!", paused: "Paused", levelCleared: "Well done", over: "" } as const;

export function SoloTable({ live }: TableProps): ReactNode {
  const { match, clock } = live;
  const [view, rules] = [match.view as View, match.rules as Rules];
  const { phase, solo, revealEndsAt } = view;
  const { step, effects, onReply } = useSoloStep(live);
  const presses = usePresses(live, view.choices, { onReply });
  const lostContact = useRunContact(live, presses);
  const keys = useGridKeys(rules.columns, rules.columns * rules.height, rules.columns * (rules.height - 1));
  useFocusRescue(() => (document.querySelector<HTMLElement>("[data-carry-on]") ?? keys).focus());

  const shownColumns = useShownColumns(live);
  const columns = lostContact || presses.isPending("pause") ? null : shownColumns;
  const narrate = narrator(match);
  const isTight =
    step.some(({ type }) => type === "rowFell") && columns?.some((cards) => isNearTop(cards, rules.height));
  const announcement = [...step.flatMap((event) => narrate(event, true) ?? []), isTight ? "The top is near." : ""];

  const board = (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears keys that are pressed on the cards inside.
    <div onKeyDown={presses.onKeyDown} className="mx-auto max-w-lg space-y-1.5">
      <SoloStatus view={view} rules={rules} score={match.scores[0] ?? 0} />
      {revealEndsAt !== null && (
        <Timer label="Reveal" endsAt={revealEndsAt} leftMs={0} fullMs={rules.bonusMs} clock={clock} />
      )}
      {revealEndsAt === null && solo && phase !== "over" && (
        <Timer label="Next row" endsAt={solo.rowAt} leftMs={solo.rowInMs} fullMs={solo.rowMs} clock={clock} />
      )}
      <Well rules={rules}>
        {columns ? (
          <Grid
            columns={columns}
            height={rules.height}
            step={match.revision}
            effects={effects}
            marked={[...view.chain, ...view.picks]}
            pressed={presses.pressed}
            offered={presses.offered}
            keys={keys}
            isUrgent={isRunning(view)}
            onPress={presses.press}
          />
        ) : (
          <Interlude view={view} rules={rules} presses={presses} />
        )}
        {view.endCause === "target" && <Burst />}
      </Well>
    </div>
  );
  const trouble = (
    <Trouble
      live={
        lostContact ? { ...live, connection: errorCode(lostContact) === "UNAUTHORIZED" ? "signedOut" : "lost" } : live
      }
      error={presses.error}
    />
  );
  return (
    <TableLayout title={live.title} match={match} announcement={announcement.join(" ")} board={board}>
      {phase === "over" ? (
        <RunOver match={match} />
      ) : (
        <Prompt
          trouble={trouble}
          title={TITLES[phase]}
          text={isRunning(view) ? describeChain(view, rules) : "Go on when you are ready."}
        >
          <div className="flex justify-end gap-1">
            {isRunning(view) ? (
              <StopButton view={view} presses={presses} onStop={() => keys.focus()} />
            ) : (
              match.you !== null && <Resign live={live} />
            )}
            {presses.can("pause") && <IconButton label="Pause" Icon={Pause} onClick={() => presses.command("pause")} />}
            <Sound step={step} />
          </div>
        </Prompt>
      )}
      <MatchExtras live={live} keys={KEYS} />
    </TableLayout>
  );
}
