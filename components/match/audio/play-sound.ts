import { createPreference } from "../../ui/preference";
import type { Sound } from "./sounds";

/** The one switch for sound and vibration. */
export const soundPreference = createPreference("sound", ["off", "on"]);

/** Plays a sound with its vibration, if the switch is on. Only then is the synthesiser fetched. */
export function playSound(sound: Sound, delayMs = 0): void {
  if (soundPreference.get() === "off" || document.hidden) return;
  // No sound carries anything that is not also on the screen, so a failure costs the player nothing.
  import("./synthesiser").then(({ play }) => play(sound, delayMs)).catch(() => {});
}
