"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { writeRulesetFile } from "@/games/rulesets/ruleset-file";
import type { Workbench } from "@/server/api/types";
import { api } from "../api/client";
import { ActionButton, AskingButton } from "../ui/action-button";
import { Button, ButtonLink } from "../ui/button";
import { saveFile } from "../ui/files";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";
import { AuditLog } from "./audit-log";
import { CompareVersions } from "./compare-versions";

function useRefresh(): () => Promise<void> {
  const queries = useQueryClient();
  return () => queries.invalidateQueries({ queryKey: ["admin"] });
}

function Version({ version, isNewest }: { version: Workbench["versions"][number]; isNewest: boolean }): ReactNode {
  const { id, game, name, description, rules, isDefault, isRetired, author, createdAt } = version;
  const refresh = useRefresh();
  const make = (role: "default" | "offered" | "retired") => (): Promise<void> =>
    api.admin.setRulesetRole.mutate({ id, role }).then(refresh);
  const standing = !isNewest ? "Superseded" : isDefault ? "The default" : isRetired ? "Retired" : "On offer";
  return (
    <Row
      title={`${name} ${version.version}`}
      note={
        <>
          {standing} · {author ?? "Shipped"}, <LocalTime at={createdAt} />
        </>
      }
    >
      <ButtonLink
        look={isNewest ? "primary" : "secondary"}
        prefetch={false}
        href={`/admin/rulesets/${game}/edit?from=${id}`}
      >
        Edit
      </ButtonLink>
      <ButtonLink prefetch={false} href={`/admin/rulesets/${game}/edit?from=${id}&copy=yes`}>
        Copy
      </ButtonLink>
      <Button onClick={() => saveFile(`${game}-${name}.json`, writeRulesetFile({ game, name, description, rules }))}>
        Export
      </Button>
      {isNewest && !isDefault && (
        <>
          <ActionButton action={make("default")}>Make default</ActionButton>
          <ActionButton action={make(isRetired ? "offered" : "retired")}>
            {isRetired ? "Offer again" : "Retire"}
          </ActionButton>
        </>
      )}
    </Row>
  );
}

export function RulesetList({ game }: { game: string }): ReactNode {
  const query = useQuery({
    queryKey: ["admin", "workbench", game],
    queryFn: () => api.admin.workbench.query({ game }),
  });
  const refresh = useRefresh();
  return (
    <Loaded query={query}>
      {(workbench) => (
        <>
          <Section title="Published">
            <Rows empty="None.">
              {workbench.versions.map((version, index, all) => (
                <Version key={version.id} version={version} isNewest={all[index - 1]?.name !== version.name} />
              ))}
            </Rows>
          </Section>
          <Section title="Drafts">
            <Rows empty="Edit or copy a ruleset, or import a file, to start a draft.">
              {workbench.drafts.map(({ id, name, editorName, updatedAt }) => (
                <Row
                  key={id}
                  title={name}
                  note={
                    <>
                      {editorName}, <LocalTime at={updatedAt} />
                    </>
                  }
                >
                  <ButtonLink look="primary" prefetch={false} href={`/admin/rulesets/${game}/edit?draft=${id}`}>
                    Open
                  </ButtonLink>
                  <AskingButton
                    look="danger"
                    question={`Discard ${name}?`}
                    submit="Yes, discard it"
                    body={null}
                    action={() => api.admin.discardDraft.mutate({ id }).then(refresh)}
                  >
                    Discard
                  </AskingButton>
                </Row>
              ))}
            </Rows>
            <ButtonLink prefetch={false} href={`/admin/rulesets/${game}/edit?copy=yes`}>
              New or imported ruleset
            </ButtonLink>
          </Section>
          <div className="grid items-start gap-4 md:grid-cols-2">
            <CompareVersions game={game} workbench={workbench} />
            <AuditLog title="Who changed what" topic={game} />
          </div>
        </>
      )}
    </Loaded>
  );
}
