"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { describeSending } from "../account/describe-sending";
import { EmailField } from "../account/fields";
import { api } from "../api/client";
import { Field } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { Section } from "../ui/section";

export function AddUserForm(): ReactNode {
  const t = useWords();
  async function add(field: Fields): Promise<string> {
    const name = field("name").trim();
    const email = field("email").trim();
    await api.admin.addUser.mutate({ name, email });
    return describeSending(t, t("site-admin:addUser.done", { name, email }));
  }
  return (
    <Section title={t("site-admin:addUser.title")}>
      <Form submit={t("site-admin:addUser.submit")} action={add} clears>
        <p>{t("site-admin:addUser.help")}</p>
        <Field label={t("account:field.name")} name="name" autoComplete="off" />
        <EmailField autoComplete="off" />
      </Form>
    </Section>
  );
}
