import type { ReactNode } from "react";
import { useWords } from "#words";
import type { PlaytestOffer } from "@/server/api/types";
import { gameUi } from "../games";
import { AboutPlaytest, Byline } from "./about";
import { PlayForm } from "./play-form";

/** What a playtest link opens. */
export function PlaytestPage({ code, offer }: { code: string; offer: PlaytestOffer }): ReactNode {
  const t = useWords();
  const { Picture, title } = gameUi(offer.game);
  return (
    <div className="card mx-auto mt-2 grid max-w-lg grid-cols-1 gap-x-8 gap-y-3 sm:mt-8 md:max-w-4xl md:grid-cols-2 md:grid-rows-[auto_1fr]">
      <div className="flex items-center gap-3">
        <div className="w-14 shrink-0 sm:w-28">
          <Picture />
        </div>
        <div className="min-w-0">
          <h1 className="text-xl leading-tight sm:text-2xl">{t("playtest-play:heading", { game: title })}</h1>
          <Byline playtest={offer} />
        </div>
      </div>
      {/* Before the details, so that a phone's first screen has Play. */}
      <div className="md:row-span-2">
        <PlayForm entrance={{ code }} offer={offer} />
      </div>
      <div className="space-y-3">
        <AboutPlaytest playtest={offer} />
      </div>
    </div>
  );
}
