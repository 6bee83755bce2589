import { Upload } from "lucide-react";
import type { ReactNode } from "react";
import { createDecoder, type FileKind, tooLarge } from "@/games/input/json-file";

export function saveFile(name: string, text: string, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function readFile(file: File, kind: FileKind): Promise<string> {
  // UTF-16 takes twice the bytes for the same text.
  if (file.size > 2 * kind.mostBytes + 2) throw tooLarge(kind);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return createDecoder(bytes).decode(bytes);
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): ReactNode {
  return (
    <label className="relative inline-flex min-h-11 items-center gap-2 rounded-xl border border-edge bg-card px-4 font-bold hover:bg-sunken has-focus-visible:outline-3 has-focus-visible:outline-accent">
      <Upload aria-hidden className="size-5" /> {label}
      <input
        type="file"
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // So that choosing the same file again counts as a change.
          target.value = "";
        }}
      />
    </label>
  );
}
