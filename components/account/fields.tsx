import type { ComponentProps, ReactNode } from "react";
import { useWords } from "#words";
import { Field, PasswordField } from "../ui/field";

export const AS_TYPED = { autoCapitalize: "none", autoCorrect: "off", spellCheck: false } as const;

type InputProps = ComponentProps<"input">;

export function NameField(input: InputProps): ReactNode {
  const t = useWords();
  return (
    <Field
      label={t("account:field.name")}
      name="name"
      autoComplete="nickname"
      hint={t("account:field.nameHint")}
      {...input}
    />
  );
}

/** It is not of the type `email`, with which browsers refuse or rewrite addresses in other scripts. */
export function EmailField(input: InputProps): ReactNode {
  const t = useWords();
  return (
    <Field
      label={t("account:field.email")}
      name="email"
      inputMode="email"
      autoComplete="email"
      {...AS_TYPED}
      {...input}
    />
  );
}

export function NewPasswordField({ label }: { label?: string }): ReactNode {
  const t = useWords();
  return (
    <PasswordField
      label={label ?? t("account:field.newPassword")}
      name="password"
      autoComplete="new-password"
      hint={t("account:field.passwordHint")}
    />
  );
}

export function CurrentPasswordField(): ReactNode {
  const t = useWords();
  return <PasswordField label={t("account:field.currentPassword")} name="current" autoComplete="current-password" />;
}
