"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { Form } from "../ui/form";
import { Loaded } from "../ui/loaded";

interface Subscription {
  readonly email: string;
  readonly wanted: boolean;
}

function Status({ email, wanted }: Subscription): ReactNode {
  const t = useWords();
  const params = { email, strong: (text: ReactNode) => <strong className="wrap-anywhere">{text}</strong> };
  return <p role="status">{wanted ? t.rich("mail:switch.on", params) : t.rich("mail:switch.off", params)}</p>;
}

function Switch({ email, wanted, set }: Subscription & { set(wanted: boolean): Promise<unknown> }): ReactNode {
  const t = useWords();
  return (
    <Form
      submit={wanted ? t("mail:switch.stop") : t("mail:switch.resume")}
      look="secondary"
      action={() => set(!wanted)}
    >
      <Status email={email} wanted={wanted} />
    </Form>
  );
}

/** For the link in an email, which needs no account. */
export function UnsubscribeSwitch({ token, ...subscription }: Subscription & { readonly token: string }): ReactNode {
  return <Switch {...subscription} set={(wanted) => api.mail.setByLink.mutate({ token, wanted })} />;
}

/** For the account that is signed in. */
export function MatchMailSwitch(): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().mail.choices.queryOptions());
  return (
    <Loaded query={query}>
      {({ email, wanted, canResume }) => {
        if (email === null) return null;
        if (wanted || canResume) {
          return <Switch email={email} wanted={wanted} set={(wanted) => api.mail.set.mutate({ wanted })} />;
        }
        return (
          <div className="space-y-2">
            <Status email={email} wanted={wanted} />
            <p className="text-sm text-muted">{t("mail:switch.confirmFirst")}</p>
          </div>
        );
      }}
    </Loaded>
  );
}
