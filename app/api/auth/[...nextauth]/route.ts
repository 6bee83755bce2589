import { handlers } from "@/server/pages/auth";

export const { GET, POST } = handlers;
