import { useQuery } from "@tanstack/react-query";
import type { GuestMailView } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { useAccount } from "../api/provider";

/** Null if the reader has no address from an invitation, and undefined until the server has said. */
export function useGuestMail(): GuestMailView | null | undefined {
  const isGuest = useAccount()?.isGuest === true;
  const { data } = useQuery(useTRPC().guestMail.get.queryOptions(undefined, { enabled: isGuest }));
  return isGuest ? data : null;
}
