import { useQuery } from "@tanstack/react-query";
import { Link2 } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { ShareLink } from "../lobby/share-link";
import { ActionButton, AskingButton } from "../ui/action-button";
import { Loaded } from "../ui/loaded";
import { Notice } from "../ui/notice";

function OpenLink({ rulesetId, code, works }: { rulesetId: string; code: string; works: boolean }): ReactNode {
  const t = useWords();
  return (
    <>
      {works && (
        <ShareLink
          key={code}
          path={`/playtest/${code}`}
          label={t("playtest-owner:link.label")}
          hint={t("playtest-owner:link.hint")}
          text={t("playtest-owner:link.message")}
          qrLabel={t("playtest-owner:link.qrCode")}
        />
      )}
      <div className="flex flex-wrap gap-2">
        {works && (
          <AskingButton
            look="quiet"
            question={t("playtest-owner:renew.question")}
            submit={t("playtest-owner:renew.submit")}
            body={<p>{t("playtest-owner:renew.body")}</p>}
            action={() => api.playtest.openLink.mutate({ rulesetId, renew: true })}
          >
            {t("playtest-owner:renew.button")}
          </AskingButton>
        )}
        <AskingButton
          look="quiet"
          question={t("playtest-owner:stop.question")}
          submit={t("playtest-owner:stop.submit")}
          body={<p>{t("playtest-owner:stop.body")}</p>}
          action={() => api.playtest.stopLink.mutate({ rulesetId })}
        >
          {t("playtest-owner:stop.button")}
        </AskingButton>
      </div>
    </>
  );
}

export function LinkPanel({ rulesetId }: { rulesetId: string }): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().playtest.link.queryOptions({ rulesetId }));
  return (
    <Loaded query={query}>
      {({ code, obstacle }) => (
        <>
          {obstacle && <Notice tone="info">{obstacle}</Notice>}
          {code && <OpenLink rulesetId={rulesetId} code={code} works={!obstacle} />}
          {!code && !obstacle && (
            <>
              <p className="text-muted">{t("playtest-owner:link.about")}</p>
              <ActionButton look="primary" action={() => api.playtest.openLink.mutate({ rulesetId })}>
                <Link2 aria-hidden /> {t("playtest-owner:link.make")}
              </ActionButton>
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
