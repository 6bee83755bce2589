"use client";

import { useQuery } from "@tanstack/react-query";
import { LogIn } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useTRPC } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { goToProvider } from "./go-to-provider";

/** One for each provider that the site offers, if any. */
export function ProviderButtons({ next }: { next: string }): ReactNode {
  const t = useWords();
  return useQuery(useTRPC().account.providers.queryOptions()).data?.map((provider) => (
    <div key={provider.id} className="space-y-2">
      <ActionButton className="w-full" action={() => goToProvider(provider, next)}>
        <LogIn aria-hidden />
        {t("sign-in:provider.continue", { name: provider.name })}
      </ActionButton>
    </div>
  ));
}
