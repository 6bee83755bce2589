"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";
import { Field } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { Section } from "../ui/section";

const create = async (field: Fields): Promise<never> =>
  goTo(`/clubs/${(await api.club.create.mutate({ name: field("name") })).id}`);

export function CreateClub(): ReactNode {
  const t = useWords();
  return (
    <Section title={t("clubs:create.title")}>
      <p className="text-muted">{t("clubs:create.intro")}</p>
      {useAccount()?.isGuest ? (
        <>
          <p>{t("clubs:create.guest")}</p>
          <ButtonLink href={withNext("/sign-up", "/clubs")}>{t("clubs:create.signUp")}</ButtonLink>
        </>
      ) : (
        <Form submit={t("clubs:create.submit")} action={create}>
          <Field label={t("clubs:create.name")} name="name" autoComplete="off" />
        </Form>
      )}
    </Section>
  );
}
