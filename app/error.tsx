"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";

export default function ErrorPage(): ReactNode {
  return (
    <Panel title="Something went wrong">
      <p>This page could not be shown. Every move that was confirmed is saved.</p>
      <Button look="primary" onClick={() => window.location.reload()}>
        Try again
      </Button>
    </Panel>
  );
}
