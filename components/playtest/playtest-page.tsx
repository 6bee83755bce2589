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
    <div className="card mx-auto mt-2 grid max-w-lg grid-cols-1 gap-x-8 gap-y-4 sm:mt-8 md:max-w-4xl md:grid-cols-2">
      <div className="space-y-3">
        <div className="flex items-center gap-4">
          <div className="w-20 shrink-0 sm:w-28">
            <Picture />
          </div>
          <div className="min-w-0">
            <h1 className="text-2xl leading-tight">{t("playtest-play:heading", { game: title })}</h1>
            <Byline playtest={offer} />
          </div>
        </div>
        <AboutPlaytest playtest={offer} />
      </div>
      <PlayForm entrance={{ code }} offer={offer} />
    </div>
  );
}
