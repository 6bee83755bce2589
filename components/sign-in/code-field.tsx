import type { ComponentProps, ReactNode } from "react";
import { useWords } from "#words";
import { Field } from "../ui/field";

export function CodeField(input: { hint: string } & ComponentProps<"input">): ReactNode {
  const t = useWords();
  return (
    <Field
      label={t("sign-in:code.label")}
      name="code"
      autoComplete="one-time-code"
      autoCapitalize="characters"
      autoCorrect="off"
      spellCheck={false}
      maxLength={100}
      {...input}
    />
  );
}
