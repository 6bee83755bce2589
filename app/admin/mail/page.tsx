import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MailQueue } from "@/components/admin/mail-queue";
import { withWords } from "@/components/words/page-words";

export const metadata: Metadata = { title: "Mail queue · Admin" };

function AdminMailQueuePage(): ReactNode {
  return <MailQueue />;
}

export default withWords("admin/mail/page", AdminMailQueuePage);
