"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { writeRulesetFile } from "@/games/rulesets/ruleset-file";
import { rulesetName } from "@/messages/ruleset-name";
import type { Workbench } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { ActionButton, AskingButton } from "../ui/action-button";
import { Button, ButtonLink } from "../ui/button";
import { saveFile } from "../ui/files";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";
import { AuditLog } from "./audit-log";
import { CompareVersions } from "./compare-versions";

function Version({ version, isNewest }: { version: Workbench["versions"][number]; isNewest: boolean }): ReactNode {
  const t = useWords();
  const { id, game, name, description, rules, isDefault, isRetired, author, createdAt } = version;
  const make = (role: "default" | "offered" | "retired") => (): Promise<void> =>
    api.admin.setRulesetRole.mutate({ id, role });
  const standing = !isNewest ? "superseded" : isDefault ? "default" : isRetired ? "retired" : "offered";
  return (
    <Row
      title={t("editor:versionName", { name: rulesetName(name), version: version.version })}
      note={t.rich("editor:list.versionNote", {
        standing,
        author: author ?? t("editor:list.shipped"),
        time: () => <LocalTime at={createdAt} />,
      })}
    >
      <ButtonLink
        look={isNewest ? "primary" : "secondary"}
        prefetch={false}
        href={`/admin/rulesets/${game}/edit?from=${id}`}
      >
        {t("editor:list.edit")}
      </ButtonLink>
      <ButtonLink prefetch={false} href={`/admin/rulesets/${game}/edit?from=${id}&copy=yes`}>
        {t("editor:list.copy")}
      </ButtonLink>
      <Button onClick={() => saveFile(`${game}-${name}.json`, writeRulesetFile({ game, name, description, rules }))}>
        {t("editor:export")}
      </Button>
      {isNewest && !isDefault && (
        <>
          <ActionButton action={make("default")}>{t("editor:list.makeDefault")}</ActionButton>
          <ActionButton action={make(isRetired ? "offered" : "retired")}>
            {t(isRetired ? "editor:list.offerAgain" : "editor:list.retire")}
          </ActionButton>
        </>
      )}
    </Row>
  );
}

export function RulesetList({ game }: { game: string }): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().admin.workbench.queryOptions({ game }));
  return (
    <Loaded query={query}>
      {(workbench) => (
        <>
          <Section title={t("editor:list.published")}>
            <Rows empty={t("editor:list.none")}>
              {workbench.versions.map((version, index, all) => (
                <Version key={version.id} version={version} isNewest={all[index - 1]?.name !== version.name} />
              ))}
            </Rows>
          </Section>
          <Section title={t("editor:list.drafts")}>
            <Rows empty={t("editor:list.noDrafts")}>
              {workbench.drafts.map(({ id, name, editorName, updatedAt }) => (
                <Row
                  key={id}
                  title={name}
                  note={t.rich("editor:list.draftNote", {
                    editor: editorName,
                    time: () => <LocalTime at={updatedAt} />,
                  })}
                >
                  <ButtonLink look="primary" prefetch={false} href={`/admin/rulesets/${game}/edit?draft=${id}`}>
                    {t("editor:list.open")}
                  </ButtonLink>
                  <AskingButton
                    look="danger"
                    question={t("editor:list.discard.question", { name })}
                    submit={t("editor:list.discard.confirm")}
                    body={null}
                    action={() => api.admin.discardDraft.mutate({ id })}
                  >
                    {t("editor:list.discard")}
                  </AskingButton>
                </Row>
              ))}
            </Rows>
            <ButtonLink prefetch={false} href={`/admin/rulesets/${game}/edit?copy=yes`}>
              {t("editor:list.new")}
            </ButtonLink>
          </Section>
          <div className="grid items-start gap-4 md:grid-cols-2">
            <CompareVersions game={game} workbench={workbench} />
            <AuditLog title={t("editor:list.audit")} topic={game} />
          </div>
        </>
      )}
    </Loaded>
  );
}
