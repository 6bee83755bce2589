"use client";

import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useRef } from "react";
import { useRefresh } from "../api/refresh";
import { Button } from "./button";
import { ErrorNotice, Notice } from "./notice";
import { useIsHydrated } from "./use-is-hydrated";

/** Reads a field of the submitted form by its name. */
export type Fields = (name: string) => string;

interface FormProps {
  readonly submit: string;
  readonly look?: ComponentProps<typeof Button>["look"];
  /** A string that it returns is shown as the confirmation. */
  action(field: Fields): Promise<unknown>;
  /** Empties the fields after a success, as for a password. */
  readonly clears?: boolean;
  readonly children?: ReactNode;
}

/** Fields, one button, and the server's answer. What was typed stays when it fails. */
export function Form({ submit, look = "primary", action, clears, children }: FormProps): ReactNode {
  const refresh = useRefresh();
  const sending = useRef(false);
  const { mutate, isPending, error, data, reset } = useMutation({
    mutationFn: (values: FormData) => action((name) => String(values.get(name) ?? "")),
    onSuccess: refresh,
    onSettled: () => {
      sending.current = false;
    },
  });
  // Until the scripts have loaded, the browser would submit the form by itself and lose what was typed.
  const live = useIsHydrated();
  return (
    <form
      method="post"
      className="space-y-4"
      // A confirmation would be untrue of what is typed after it.
      onChange={() => data !== undefined && reset()}
      onSubmit={(event) => {
        event.preventDefault();
        if (sending.current) return;
        sending.current = true;
        const form = event.currentTarget;
        mutate(new FormData(form), { onSuccess: () => clears && form.reset() });
      }}
    >
      {children}
      <ErrorNotice error={error} />
      {typeof data === "string" && <Notice tone="good">{data}</Notice>}
      <Button type="submit" look={look} busy={isPending} disabled={!live} className="w-full">
        {submit}
      </Button>
    </form>
  );
}
