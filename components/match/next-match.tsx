import { useQueryClient } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { useWords } from "#words";
import { useTRPC } from "../api/client";
import { useWaiting } from "../shell/use-waiting";
import { ButtonLink } from "../ui/button";

/** Leads to the most urgent other match that waits. It is shown between turns, and the N key follows it. */
export function NextMatch({ id }: { id: string }): ReactNode {
  const t = useWords();
  const router = useRouter();
  const queries = useQueryClient();
  const trpc = useTRPC();
  const next = useWaiting()?.find((other) => other !== id);
  useEffect(() => {
    const refresh = (): void => void queries.invalidateQueries({ queryKey: trpc.match.waiting.queryKey() });
    refresh();
    return refresh;
  }, [queries, trpc]);
  useEffect(() => {
    function follow({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const isOnBoard = target instanceof Element && target.closest("[role=grid]");
      if (next && isOnBoard && key.toLowerCase() === "n" && !ctrlKey && !metaKey && !altKey) router.push(`/m/${next}`);
    }
    document.addEventListener("keydown", follow);
    return () => document.removeEventListener("keydown", follow);
  }, [next, router]);
  if (!next) return null;
  return (
    <ButtonLink look="primary" href={`/m/${next}`} prefetch={false} aria-keyshortcuts="n" className="grow">
      {t("match:nextMatch")} <ArrowRight aria-hidden />
    </ButtonLink>
  );
}
