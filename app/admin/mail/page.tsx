import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MailQueue } from "@/components/admin/mail-queue";

export const metadata: Metadata = { title: "Mail queue · Admin" };

export default function AdminMailQueuePage(): ReactNode {
  return <MailQueue />;
}
