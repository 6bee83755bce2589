import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { rememberGrid, type View } from "@/games/cascade/public";
import { message } from "@/messages/message";
import { MatchExtras } from "../match/match-extras";
import { MatchLog } from "../match/match-log";
import { canPlay } from "../match/names";
import { notLoaded } from "../match/on-demand";
import { ScoreStrip } from "../match/score-strip";
import { TableLayout } from "../match/table-layout";
import { TurnPrompt } from "../match/turn-prompt";
import { useFocusRescue } from "../match/use-focus-rescue";
import { usePlayback } from "../match/use-playback";
import { useGridKeys } from "../ui/use-grid-keys";
import { describeChain } from "./chain-wording";
import { effectsOf } from "./effects";
import { Grid } from "./grid";
import { presenter } from "./presenter";
import type { CascadeSession } from "./session";
import { StopButton } from "./stop-button";
import { TargetBar } from "./target-bar";
import { StatusLine, Timer } from "./timer";
import { useOverflowWarning } from "./use-overflow-warning";
import { usePresses } from "./use-presses";
import { useShownColumns } from "./use-shown-columns";
import { Well } from "./well";

const Result = dynamic(() => import("./result").then((part) => part.CascadeResult, notLoaded), {
  loading: () => null,
});
const Standings = dynamic(() => import("../match/standings").then((part) => part.Standings, notLoaded), {
  loading: () => null,
});

function Progress({ view, session: { match, clock } }: { view: View; session: CascadeSession }): ReactNode {
  const t = useWords();
  const { revealEndsAt, target, phase, versus } = view;
  if (revealEndsAt !== null) {
    if (!clock) return <StatusLine>{t("cascade:timer.untimed")}</StatusLine>;
    return <Timer kind="reveal" endsAt={revealEndsAt} leftMs={0} fullMs={match.rules.bonusMs} clock={clock} />;
  }
  return (
    <StatusLine>
      <span>{t("cascade:target", { target })}</span>
      {phase !== "over" && <span>{t("cascade:nextRow", { turns: versus?.turnsToRow ?? 0 })}</span>}
    </StatusLine>
  );
}

export function VersusScreen({ session }: { session: CascadeSession }): ReactNode {
  const t = useWords();
  const { match, hint } = session;
  const { rules } = match;
  const playback = usePlayback(session, presenter);
  const { scene, past, cues, shown, isBehind } = playback;
  const { view } = scene;
  // On one device, a tap that comes just after a turn has ended is still the last player's.
  const isChangingHands =
    !!match.device && cues.length > 0 && past.some(({ type, revision }) => type === "turnEnded" && revision === shown);
  const choices = isBehind || isChangingHands || !canPlay(match) ? null : view.choices;
  const presses = usePresses(session, choices, { onSend: playback.jumpToPresent });
  const keys = useGridKeys(rules.columns, rules.columns * rules.height, rules.columns * (rules.height - 1));
  useFocusRescue(keys.focus);
  const columns = useShownColumns(view, session.clock);
  const warning = useOverflowWarning(shown, cues, view, rules.height);
  const hasOpenRecall = match.recall === "open" && match.you !== null;

  const status = (
    <div className="mx-auto max-w-lg space-y-1.5">
      <ScoreStrip
        match={match}
        scores={scene.scores}
        turn={scene.turn}
        cues={cues}
        progress={(seat) => <TargetBar points={scene.scores[seat] ?? 0} target={view.target} />}
      />
      <Progress view={view} session={session} />
    </div>
  );
  const board = (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears keys that are pressed on the cards inside.
    <div onKeyDown={presses.onKeyDown} className="mx-auto max-w-lg">
      <Well rules={rules}>
        <Grid
          columns={columns ?? []}
          remembered={hasOpenRecall ? rememberGrid(past.filter((event) => event.type !== "left")) : undefined}
          height={rules.height}
          step={shown}
          effects={effectsOf(cues)}
          marked={[...view.chain, ...view.picks]}
          wanted={choices && hint && "column" in hint ? hint : undefined}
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
    <TableLayout
      title={session.title}
      match={match}
      announcement={`${playback.announcement} ${warning}`.trim()}
      status={status}
      board={board}
      result={session.remote && playback.hasPlayedOut && <Result match={session.remote.match} view={view} />}
    >
      <TurnPrompt
        session={session}
        playback={playback}
        error={presses.error}
        ending={view.endCause && message(`cascade:end.${view.endCause}`)}
        own={choices && { text: t(describeChain(view, rules)), controls }}
      />
      {scene.turn === null && !session.remote && <Standings match={match} />}
      <MatchLog match={match} log={past} presenter={presenter} />
      <MatchExtras session={session} keys={message("cascade:keys.versus")} />
    </TableLayout>
  );
}
