"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { LinkedProvider } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Row } from "../ui/rows";
import { Section } from "../ui/section";
import { goToProvider } from "./go-to-provider";
import { useRecentSignIn } from "./recent-sign-in";

function ProviderRow({ provider }: { provider: LinkedProvider }): ReactNode {
  const t = useWords();
  const withRecentSignIn = useRecentSignIn();
  const { id, name, isLinked, isLastWayIn } = provider;
  if (isLastWayIn) return <Row title={name} note={t("sign-in:provider.lastWayIn", { name })} />;
  async function link(): Promise<never> {
    await withRecentSignIn(() => api.account.requireRecentSignIn.query());
    return goToProvider(provider, "/account");
  }
  const unlink = (): Promise<void> => withRecentSignIn(() => api.settings.unlinkProvider.mutate({ id }));
  return (
    <Row title={name} note={isLinked ? t("sign-in:provider.linked") : t("sign-in:provider.notLinked")}>
      <ActionButton
        aria-label={isLinked ? t("sign-in:provider.unlinkNamed", { name }) : t("sign-in:provider.linkNamed", { name })}
        action={isLinked ? unlink : link}
      >
        {isLinked ? t("sign-in:provider.unlink") : t("sign-in:provider.link")}
      </ActionButton>
    </Row>
  );
}

/** A section of the account page, on a site that offers any provider. */
export function LinkedProviders(): ReactNode {
  const t = useWords();
  const providers = useQuery(useTRPC().settings.providers.queryOptions()).data;
  if (!providers?.length) return null;
  return (
    <Section title={t("sign-in:provider.section")}>
      <ul className="divide-y divide-line">
        {providers.map((provider) => (
          <ProviderRow key={provider.id} provider={provider} />
        ))}
      </ul>
    </Section>
  );
}
