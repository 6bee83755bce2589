import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ChannelQueues } from "@/components/admin/channel-queues";
import { MailQueue } from "@/components/admin/mail-queue";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("mail-queue:pageTitle") };
}

function AdminMailQueuePage(): ReactNode {
  return (
    <div className="space-y-4">
      <MailQueue />
      <ChannelQueues />
    </div>
  );
}

export default withWords("admin/mail/page", AdminMailQueuePage);
