import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "../api/client";

/** False until the server has answered, so that a slow answer hides nothing. */
export function useIsRegistrationClosed(): boolean {
  return useQuery(useTRPC().account.registration.queryOptions()).data?.isOpen === false;
}
