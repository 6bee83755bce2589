"use client";

import dynamic from "next/dynamic";
import { notLoaded } from "../match/on-demand";

// Other matches need not download these.

const loading = (): null => null;

export const LazyPlaytestStrip = dynamic(
  () =>
    import("./playtest-strip").then(
      (part) => part.PlaytestStrip,
      () => loading,
    ),
  { loading },
);
export const LazyPlaytestNotice = dynamic(
  () => import("./playtest-notice").then((part) => part.PlaytestNotice, notLoaded),
  { loading },
);
export const LazyFeedbackForm = dynamic(() => import("./feedback-form").then((part) => part.FeedbackForm, notLoaded), {
  loading,
});
