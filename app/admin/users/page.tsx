import type { Metadata } from "next";
import type { ReactNode } from "react";
import { UserList } from "@/components/admin/user-list";

export const metadata: Metadata = { title: "People · Admin" };

export default function AdminUserListPage(): ReactNode {
  return <UserList />;
}
