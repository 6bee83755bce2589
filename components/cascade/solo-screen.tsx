import { clsx } from "clsx";
import { Pause } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { message } from "@/messages/message";
import { errorCode } from "../api/errors";
import { LazyAttemptStatus } from "../challenges/lazy-attempt-status";
import { narrationOf } from "../match/cues";
import { MatchExtras } from "../match/match-extras";
import { notLoaded } from "../match/on-demand";
import { Prompt } from "../match/prompt";
import { Resign } from "../match/resign";
import { TableLayout } from "../match/table-layout";
import { Trouble } from "../match/trouble";
import { useFocusRescue } from "../match/use-focus-rescue";
import { IconButton } from "../ui/button";
import { useGridKeys } from "../ui/use-grid-keys";
import { describeChain } from "./chain-wording";
import { Grid } from "./grid";
import { Burst, Interlude } from "./interlude";
import type { CascadeSession } from "./session";
import { SoloStatus } from "./solo-status";
import { StopButton } from "./stop-button";
import { StatusLine, Timer } from "./timer";
import { useIsSettled } from "./use-is-settled";
import { useOverflowWarning } from "./use-overflow-warning";
import { usePresses } from "./use-presses";
import { isRunning, useRunContact } from "./use-run-contact";
import { useShownColumns } from "./use-shown-columns";
import { useSoloStep } from "./use-solo-step";
import { Well } from "./well";

const Result = dynamic(() => import("./result").then((part) => part.CascadeResult, notLoaded), {
  loading: () => null,
});

function RunTimer({
  session: { match, clock },
  isStopped,
}: {
  session: CascadeSession;
  isStopped: boolean;
}): ReactNode {
  const t = useWords();
  const { solo, revealEndsAt, phase } = match.view;
  if (!clock || !solo || phase === "over") return null;
  if (isStopped) return <StatusLine>{t("cascade:timer.stopping")}</StatusLine>;
  if (revealEndsAt !== null) {
    return <Timer kind="reveal" endsAt={revealEndsAt} leftMs={0} fullMs={match.rules.bonusMs} clock={clock} />;
  }
  return <Timer kind="row" endsAt={solo.rowAt} leftMs={solo.rowInMs} fullMs={solo.rowMs} clock={clock} />;
}

export function SoloScreen({ session }: { session: CascadeSession }): ReactNode {
  const t = useWords();
  const { match, remote } = session;
  const { view, rules } = match;
  const { phase } = view;
  const { step, cues, effects, onReply } = useSoloStep(session);
  const presses = usePresses(session, view.choices, { onReply });
  const lostContact = useRunContact(session, presses);
  const keys = useGridKeys(rules.columns, rules.columns * rules.height, rules.columns * (rules.height - 1));
  useFocusRescue(() => (document.querySelector<HTMLElement>("[data-carry-on]") ?? keys).focus());

  const isSettled = useIsSettled(phase === "over");
  const isStopping = isRunning(view) && (!!lostContact || presses.isPending("pause"));
  const isWaiting = phase === "paused" && match.version === 0;
  const isPlayable = isRunning(view) && !isStopping;
  const shownColumns = useShownColumns(view, session.clock);
  const columns = isStopping ? null : shownColumns;
  const warning = useOverflowWarning(step, cues, view, rules.height);
  const closesAt = phase === "over" ? null : remote?.match.closesAt;

  const status = (
    <div className="mx-auto max-w-lg space-y-1.5">
      {remote && closesAt && (
        <div className="h-5">
          <LazyAttemptStatus match={remote.match} closesAt={closesAt} catchUp={session.catchUp} />
        </div>
      )}
      <SoloStatus view={view} rules={rules} score={match.scores[0] ?? 0} />
      <RunTimer session={session} isStopped={isStopping} />
    </div>
  );
  const board = (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears keys that are pressed on the cards inside.
    <div
      onKeyDown={presses.onKeyDown}
      className={clsx("mx-auto max-w-lg", closesAt && "[--above:1.6rem] short:[--above:0rem]")}
    >
      <Well rules={rules}>
        {columns ? (
          <Grid
            columns={columns}
            height={rules.height}
            step={step}
            effects={effects}
            marked={[...view.chain, ...view.picks]}
            pressed={presses.pressed}
            offered={presses.offered}
            keys={keys}
            isUrgent={isRunning(view)}
            onPress={presses.press}
          />
        ) : (
          <Interlude view={view} rules={rules} presses={presses} isWaiting={isWaiting} />
        )}
        {view.endCause === "target" && <Burst />}
      </Well>
    </div>
  );
  const lostAs = errorCode(lostContact) === "UNAUTHORIZED" ? "signedOut" : "lost";
  const trouble = remote && (
    <Trouble matchId={remote.match.id} connection={lostContact ? lostAs : remote.connection} error={presses.error} />
  );
  const announcement = [narrationOf(cues, t), warning].join(" ");
  return (
    <TableLayout
      title={session.title}
      match={match}
      announcement={announcement}
      status={status}
      board={board}
      result={remote && isSettled && <Result match={remote.match} view={view} />}
    >
      {phase !== "over" && (
        <Prompt
          trouble={trouble}
          title={t(`cascade:phase.${isStopping ? "pausing" : isWaiting ? "waiting" : phase}`)}
          text={isStopping ? "" : t(isPlayable ? describeChain(view, rules) : message("cascade:advice.goOn"))}
        >
          <div className="flex justify-end gap-1">
            {isPlayable && <StopButton view={view} presses={presses} onStop={() => keys.focus()} />}
            {!isRunning(view) && remote && match.you !== null && <Resign remote={remote} />}
            {isPlayable && presses.can("pause") && (
              <IconButton label={t("cascade:pause")} Icon={Pause} onClick={() => presses.command("pause")} />
            )}
          </div>
        </Prompt>
      )}
      <MatchExtras session={session} keys={message("cascade:keys.solo")} />
    </TableLayout>
  );
}
