import { english } from "@/messages/languages";

/** What a call throws, in English; undefined if it throws nothing. */
export function faultOf(call) {
  try {
    call();
  } catch (error) {
    return error.reason ? english(error.reason) : error.message;
  }
}
