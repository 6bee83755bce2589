import { EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, use } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { AskingButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { goTo } from "../ui/go-to";
import { SittingContext } from "./sitting";

export function CloseMatch({ id, look }: { id: string } & Pick<ComponentProps<typeof Button>, "look">): ReactNode {
  const t = useWords();
  return (
    <AskingButton
      look={look}
      question={t("one-device:close.question")}
      submit={t("one-device:close.confirm")}
      body={<p>{t("one-device:close.effect")}</p>}
      action={() => api.match.closeOnDevice.mutate({ id }).then(() => goTo("/"))}
    >
      {t("one-device:close.button")}
    </AskingButton>
  );
}

/** What the people at one device can do in the middle of a turn. */
export function DeviceActions({ match }: { match: MatchView }): ReactNode {
  const t = useWords();
  const sitting = use(SittingContext);
  if (!match.device?.isYours || match.status !== "playing") return null;
  return (
    <>
      {sitting && (
        <Button onClick={() => sitting.end(match)}>
          <EyeOff aria-hidden /> {t("one-device:coverNow")}
        </Button>
      )}
      <CloseMatch id={match.id} look="danger" />
    </>
  );
}
