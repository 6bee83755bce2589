import { type Message, message } from "@/messages/message";

export function roundLength(seconds: number): Message {
  if (seconds % 86400 === 0) return message("seasons:length.days", { count: seconds / 86400 });
  if (seconds % 3600 === 0) return message("seasons:length.hours", { count: seconds / 3600 });
  return message("seasons:length.minutes", { count: Math.ceil(seconds / 60) });
}
