import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/panel";

export default function NotFound(): ReactNode {
  return <DeadEnd title="Nothing under this tile" reason="There is no page at this address." />;
}
