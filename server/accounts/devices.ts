import { type Message, message } from "@/messages/message";

// In this order, since each browser also claims to be those after it.
const BROWSERS = {
  Edg: "Edge",
  OPR: "Opera",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  Windows: "Windows",
  CrOS: "ChromeOS",
  Mac: "Mac",
  Linux: "Linux",
};

/** The browser and system as they are stored, such as `Firefox/Linux`. Either may be empty. */
export function readDevice(userAgent: string): string {
  const find = (names: Record<string, string>): string =>
    Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1] ?? "";
  return `${find(BROWSERS)}/${find(SYSTEMS)}`;
}

/** Enough for somebody to tell their own sign-ins apart. Older rows hold English, such as `A browser on Linux`. */
export function describeDevice(stored: string): Message {
  const [name = "", system] = stored.split(/\/| on /);
  const browser = Object.values(BROWSERS).includes(name) ? name : message("account:device.unknown");
  return system
    ? message("account:device.withSystem", { browser, system })
    : message("account:device.alone", { browser });
}
