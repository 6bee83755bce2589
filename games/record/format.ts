import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { z } from "zod";
import { canonicalJson, type FileKind } from "../input/json-file";

// docs/fairness.md specifies the format. Stored records and other people's checkers depend on each byte.

export const RECORD_KIND: FileKind = {
  name: "record",
  format: "afterimage-record",
  version: 1,
  mostBytes: 8 * 1024 * 1024,
};
/** A JSON list of records, as History offers it. */
export const RECORD_LIST_KIND: FileKind = { ...RECORD_KIND, name: "records", mostBytes: 128 * 1024 * 1024 };
const CHECKSUM_LENGTH = 12;

export const recordSchema = z.object({
  format: z.string(),
  game: z.string(),
  engineVersion: z.int(),
  ruleset: z.object({ name: z.string(), version: z.int() }),
  rules: z.unknown(),
  startedAt: z.string(),
  commitment: z.string(),
  seed: z.string(),
  /** In the order of joining. */
  salts: z.array(z.string()),
  /** In seat order. `joined` is the index of the seat's salt. */
  players: z.array(z.object({ name: z.string(), isBot: z.boolean(), joined: z.int() })),
  position: z.unknown(),
  moves: z.array(z.looseObject({ type: z.string(), by: z.int().min(0), at: z.number().min(0) })),
  /** One for the rules, then one for each move. */
  checksums: z.array(z.string()),
  scores: z.array(z.number()).readonly(),
  outcome: z.object({ cause: z.string(), winners: z.array(z.int()).readonly(), ranks: z.array(z.int()).readonly() }),
});
export type MatchRecord = z.infer<typeof recordSchema>;

/**
 * Returns a function to call with the rules and then with each move, which gives the checksum of each. Being a chain of
 * hashes, they show which move was edited, even where the new one is legal and the scores stay the same.
 */
export function chainChecksums(commitment: string): (value: unknown) => string {
  let hash = commitment;
  return (value) => {
    hash = bytesToHex(sha256(utf8ToBytes(hash + canonicalJson(value))));
    return hash.slice(0, CHECKSUM_LENGTH);
  };
}
