import { useSyncExternalStore } from "react";

/** A choice that this browser remembers, and that all its tabs share. */
export interface Preference<Value> {
  readonly initial: Value;
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

/** The first of the values holds until another is chosen. Where storage is forbidden, a choice lasts for the page. */
export function createPreference<Value extends string>(
  key: string,
  values: readonly [Value, ...Value[]],
): Preference<Value> {
  let unsaved: Value | undefined;
  return {
    initial: values[0],
    get() {
      try {
        return unsaved ?? values.find((value) => value === localStorage.getItem(key)) ?? values[0];
      } catch {
        return values[0];
      }
    },
    set(value) {
      try {
        localStorage.setItem(key, value);
      } catch {
        unsaved = value;
      }
      // The browser tells only the other tabs.
      dispatchEvent(new Event("storage"));
    },
    subscribe(listener) {
      addEventListener("storage", listener);
      return () => removeEventListener("storage", listener);
    },
  };
}

export const usePreference = <Value>({ subscribe, get, initial }: Preference<Value>): Value =>
  useSyncExternalStore(subscribe, get, () => initial);
