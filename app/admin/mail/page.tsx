import type { ReactNode } from "react";
import { MailQueue } from "@/components/admin/mail-queue";

export default function AdminMailQueuePage(): ReactNode {
  return <MailQueue />;
}
