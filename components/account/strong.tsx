import type { ReactNode } from "react";

/** Draws the `<b>` of a message. What it holds is a name or an address, which may be longer than a line. */
export const b = (text: ReactNode): ReactNode => <strong className="wrap-anywhere">{text}</strong>;
