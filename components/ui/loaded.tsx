import type { UseQueryResult } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { errorMessage } from "../api/errors";
import { Button } from "./button";
import { Notice } from "./notice";

export function Waiting(): ReactNode {
  const t = useWords();
  return (
    <p role="status" data-loading className="flex items-center justify-center gap-2 p-6 text-muted">
      <LoaderCircle aria-hidden className="motion-safe:animate-spin" /> {t("ui:loading")}
    </p>
  );
}

/** A query's data once it is there; until then a sign of progress, or the error and a way on. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Pick<UseQueryResult<Data, unknown>, "data" | "error" | "isFetching" | "refetch">;
  children(data: Data): ReactNode;
}): ReactNode {
  const t = useWords();
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Waiting />;
  return (
    <Notice tone="bad">
      <p>{errorMessage(query.error, t)}</p>
      <Button busy={query.isFetching} onClick={() => query.refetch()}>
        {t("ui:tryAgain")}
      </Button>
    </Notice>
  );
}
