import type { ReactNode } from "react";
import { UserList } from "@/components/admin/user-list";

export default function AdminUserListPage(): ReactNode {
  return <UserList />;
}
