"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useIsHydrated } from "./use-is-hydrated";

/** The blank margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

async function drawModules(text: string): Promise<{ size: number; path: string }> {
  const { encode } = await import("uqr");
  const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}

/** A link for a camera. `url` may be a path on this site. It is black on white in every theme, as scanners need. */
export function QrCode({ url, label }: { url: string; label: string }): ReactNode {
  const address = useIsHydrated() ? new URL(url, window.location.origin).href : null;
  const { data, isError } = useQuery({
    queryKey: ["qrCode", address],
    queryFn: () => drawModules(address ?? ""),
    enabled: address !== null,
    staleTime: Number.POSITIVE_INFINITY,
  });
  if (isError) return null;
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${data?.size ?? 1} ${data?.size ?? 1}`}
      shapeRendering="crispEdges"
      className="mx-auto block aspect-square w-52 max-w-full rounded-xl border border-line forced-color-adjust-none"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={data?.path} fill="#000" />
    </svg>
  );
}
