import type { ReactNode } from "react";
import { Field, PasswordField } from "../ui/field";

export const AS_TYPED = { autoCapitalize: "none", autoCorrect: "off", spellCheck: false } as const;

export function NameField(): ReactNode {
  return <Field label="Name" name="name" autoComplete="nickname" hint="What other players see, and invite you by." />;
}

export function EmailField({ initial }: { initial?: string | null }): ReactNode {
  return (
    <Field
      label="Email"
      name="email"
      inputMode="email"
      autoComplete="email"
      defaultValue={initial ?? ""}
      {...AS_TYPED}
    />
  );
}

export function NewPasswordField({ label = "New password" }: { label?: string }): ReactNode {
  const hint = "At least 8 characters. A few unrelated words work well.";
  return <PasswordField label={label} name="password" autoComplete="new-password" hint={hint} />;
}
