import type { ReactNode } from "react";
import type { Event, Rules, View } from "@/games/cascade/public";
import { MatchExtras } from "../match/match-extras";
import { MatchLog } from "../match/match-log";
import { canPlay } from "../match/names";
import { ScoreStrip } from "../match/score-strip";
import { TableLayout } from "../match/table-layout";
import type { TableProps } from "../match/table-props";
import { tellStep } from "../match/tell-step";
import { TurnPrompt } from "../match/turn-prompt";
import { useFocusRescue } from "../match/use-focus-rescue";
import { usePlayback } from "../match/use-playback";
import { useGridKeys } from "../ui/use-grid-keys";
import { counted } from "../ui/words";
import { describeChain } from "./chain-wording";
import { Grid } from "./grid";
import { type Logged, narrator } from "./narrate";
import { effectsOf, sceneAfter } from "./scene";
import { Sound } from "./sound";
import { StopButton } from "./stop-button";
import { Timer } from "./timer";
import { usePresses } from "./use-presses";
import { useShownColumns } from "./use-shown-columns";
import { Well } from "./well";

const KEYS = "On the grid, arrow keys move, Enter or Space flips, and S stops a chain.";
const ENDINGS = { target: "The target is reached.", overflow: "The grid overflowed." } as const;

/** The odd card is up for one step only, so that step needs the longest look. */
function dwellMs(past: readonly Event[]): number {
  const last = past.at(-1)?.type;
  return last === "picked" ? 0 : last === "flipped" ? 900 : 2000;
}

export function VersusTable({ live }: TableProps): ReactNode {
  const { match, clock } = live;
  const [view, rules] = [match.view as View, match.rules as Rules];
  const player = usePlayback<Logged>(live, dwellMs);
  const { past, coming } = player;
  const isBehind = coming.length > 0;
  const choices = isBehind || !canPlay(match) ? null : view.choices;
  const presses = usePresses(live, choices, { onSend: player.hurry });
  const keys = useGridKeys(rules.columns, rules.columns * rules.height, rules.columns * (rules.height - 1));
  useFocusRescue(keys.focus);

  const shownColumns = useShownColumns(live);
  const scene = isBehind ? sceneAfter(rules, match.seats, past) : { columns: shownColumns ?? [], scores: match.scores };
  const step = player.dwelling ? player.step : [];
  const narrate = narrator(match);
  const { announcement, caption } = tellStep(match, player, narrate);
  const mover = coming[0]?.seat ?? match.turn;

  const board = (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears keys that are pressed on the cards inside.
    <div onKeyDown={presses.onKeyDown} className="mx-auto max-w-lg space-y-1.5">
      <ScoreStrip match={match} scores={scene.scores} turn={mover} />
      {view.revealEndsAt !== null && !isBehind ? (
        <Timer label="Reveal" endsAt={view.revealEndsAt} leftMs={0} fullMs={rules.bonusMs} clock={clock} />
      ) : (
        <p className="flex h-5 justify-between text-sm font-bold text-muted">
          <span>Target {view.target}</span>
          {!isBehind && mover !== null && <span>A row falls in {counted(view.versus?.turnsToRow ?? 0, "turn")}</span>}
        </p>
      )}
      <Well rules={rules}>
        <Grid
          columns={scene.columns}
          height={rules.height}
          step={player.shown}
          effects={effectsOf(step)}
          marked={isBehind ? [] : [...view.chain, ...view.picks]}
          pressed={presses.pressed}
          offered={presses.offered}
          keys={keys}
          onPress={presses.press}
        />
      </Well>
    </div>
  );
  const controls = (
    <div className="flex">
      <StopButton view={view} presses={presses} onStop={() => keys.focus()} />
    </div>
  );
  return (
    <TableLayout title={live.title} match={match} announcement={announcement} board={board}>
      <TurnPrompt
        live={live}
        player={player}
        error={presses.error}
        mover={mover}
        caption={caption}
        ending={view.endCause && ENDINGS[view.endCause]}
        own={choices && { title: "Your turn", text: describeChain(view, rules), controls }}
      />
      <div className="flex justify-end">
        <Sound step={step} />
      </div>
      <MatchLog match={match} events={past} narrate={narrate} />
      <MatchExtras live={live} keys={KEYS} />
    </TableLayout>
  );
}
