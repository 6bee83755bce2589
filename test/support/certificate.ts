import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { makeScratchFolder, removeFolder } from "./folders";

export interface Certificate {
  readonly key: string;
  readonly cert: string;
}

/** A self-signed one for `localhost`, made afresh, so that no private key is kept anywhere. */
export function makeCertificate(): Certificate {
  const key = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ type: "pkcs8", format: "pem" });
  const folder = makeScratchFolder();
  try {
    const keyFile = path.join(folder, "key.pem");
    writeFileSync(keyFile, key);
    const names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
    const cert = execFileSync("openssl", ["req", "-x509", "-key", keyFile, "-days", "1", ...names]);
    return { key: String(key), cert: String(cert) };
  } finally {
    removeFolder(folder);
  }
}
