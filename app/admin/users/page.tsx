import type { Metadata } from "next";
import type { ReactNode } from "react";
import { UserList } from "@/components/admin/user-list";
import { withWords } from "@/components/words/page-words";

export const metadata: Metadata = { title: "People · Admin" };

function AdminUserListPage(): ReactNode {
  return <UserList />;
}

export default withWords("admin/users/page", AdminUserListPage);
