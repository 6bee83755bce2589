import { usePathname } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { useWords } from "#words";
import { enterAs } from "../account/session";
import { useIsRegistrationClosed } from "../account/use-registration";
import { useAccount } from "../api/provider";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";
import { Field } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";

export function SignInButton({ look = "primary" }: Pick<ComponentProps<typeof ButtonLink>, "look">): ReactNode {
  const t = useWords();
  return (
    <ButtonLink look={look} className="w-full" href={withNext("/sign-in", usePathname())}>
      {t("challenges:start.signIn")}
    </ButtonLink>
  );
}

interface NamedFormProps extends Omit<ComponentProps<typeof Form>, "action"> {
  /** Returns the address to go on to. */
  action(): Promise<string>;
  /** Who will see the name. */
  readonly nameHint?: string;
  /** What few need, which stands under the button. */
  readonly below?: ReactNode;
}

/** A form for something that others will see a name on. A visitor gives one, and becomes a guest. */
export function NamedForm({ action, nameHint, below, children, ...form }: NamedFormProps): ReactNode {
  const t = useWords();
  const account = useAccount();
  const isRegistrationClosed = useIsRegistrationClosed();
  if (!account && isRegistrationClosed) return <SignInButton />;
  const needsName = !account || account.needsName;
  async function submit(field: Fields): Promise<never> {
    if (needsName) await enterAs(field("guest"));
    return goTo(await action());
  }
  return (
    <>
      <Form {...form} action={submit}>
        {children}
        {needsName && (
          <Field
            label={t("challenges:start.name")}
            name="guest"
            maxLength={32}
            autoComplete="nickname"
            hint={nameHint ?? t("challenges:start.nameHint")}
          />
        )}
      </Form>
      {below}
      {!account && <SignInButton look="quiet" />}
    </>
  );
}
