import type { ParamsByKey } from "./generated/keys";

/** `namespace:name`. The namespace is a file of the catalogue, such as messages/en/account.json. */
export type Key = keyof ParamsByKey;

/** A message in a parameter's place is translated too, and a list is joined as the language does it. */
export type Param = string | number | Message | readonly (string | Message)[];

/** Text that is not yet in any language. It is plain JSON, so it can be stored or sent. */
export interface Message {
  readonly key: Key;
  readonly params?: Readonly<Record<string, Param>>;
}

/** A message, or something that reads the same in every language, such as a name. */
export type Text = string | Message;

export type ParamsOf<K extends Key> = [ParamsByKey[K]] extends [undefined] ? [] : [params: ParamsByKey[K]];

export function message<K extends Key>(key: K, ...[params]: ParamsOf<K>): Message {
  return params ? { key, params: params as Message["params"] } : { key };
}
