import { InputError } from "@/games/input/input-error";
import { message } from "@/messages/message";
import { api } from "../api/client";
import { startWorker } from "./worker";

/** A browser whose push service is out of reach may never answer. */
const SERVICE_PATIENCE_MS = 15_000;

const decodeKey = (key: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));

/** Always a new one: the old may have been declared gone, or have been made for another key. */
async function subscribeAfresh(publicKey: string): Promise<PushSubscription> {
  const { pushManager } = await startWorker();
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: decodeKey(publicKey) });
}

/** Call it straight from a tap, since Safari asks for permission at no other time. */
export async function turnOnPush(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw new InputError(message("channels:push.notAllowed"));
  const { publicKey } = await api.notify.pushKey.query();
  const subscription = await Promise.race([
    subscribeAfresh(publicKey).catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, SERVICE_PATIENCE_MS, null)),
  ]);
  if (!subscription) throw new InputError(message("channels:push.noService"));
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  try {
    await api.notify.addPush.mutate({ endpoint, keys: { p256dh, auth } });
  } catch (error) {
    // An open tab keeps quiet while the browser has a subscription.
    void subscription.unsubscribe();
    throw error;
  }
}
