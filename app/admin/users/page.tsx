import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AddUserForm } from "@/components/admin/add-user-form";
import { UserList } from "@/components/admin/user-list";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("site-admin:users.pageTitle") };
}

function AdminUserListPage(): ReactNode {
  return (
    <div className="grid items-start gap-4 md:grid-cols-[1fr_2fr]">
      <AddUserForm />
      <UserList />
    </div>
  );
}

export default withWords("admin/users/page", AdminUserListPage);
