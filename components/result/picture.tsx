import type { CSSProperties, ReactElement } from "react";
import type { Translator } from "@/messages/translator";
import type { ResultCard } from "@/server/api/types";
import { cardHeadline } from "./card-wording";
import { Emblem } from "./emblem";

// The picture of a result, in the part of CSS that next/og can draw.

/** The renderer would fetch a font or an emoji from outside for any character that its own font lacks. */
const NOT_IN_FONT = /[^ -~¡-¬®-ÿĀ-ēĖ-īĮ-ķĹ-ľŁ-ňŊ-ōŐ-žА-яЁё‘’“”„–…]/gu;
const LONGEST_NAME = 24;

const drawable = (text: string): string => text.replace(/\s/g, " ").replace(NOT_IN_FONT, "");

function drawableName(name: string, seat: number, t: Translator): string {
  if (drawable(name) !== name) return t("card:picture.seat", { number: seat + 1 });
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}

/** The font has one weight. */
const bold = (fontSize: number, color: string): CSSProperties => ({
  fontSize,
  color,
  WebkitTextStroke: `${fontSize / 28}px ${color}`,
});

export function drawResult(card: ResultCard, t: Translator): ReactElement {
  const players = card.players.map((player) => ({
    ...player,
    name: drawableName(t.player(player.name), player.seat, t),
  }));
  const winners = players.filter(({ isWinner }) => isWinner).length;
  const headline = drawable(t(cardHeadline({ ...card, players })));
  const rowHeight = Math.min(124, 340 / players.length - 10);
  const flex = { display: "flex", alignItems: "center" } as const;
  return (
    <div style={{ ...flex, width: "100%", height: "100%", padding: "0 60px", gap: 44, background: "#4527b5" }}>
      <div style={{ ...flex, flexDirection: "column", gap: 16 }}>
        <div style={{ ...flex, padding: 36, borderRadius: 999, background: "#2f1a85" }}>
          <Emblem mood={winners > 1 ? "tie" : winners === 0 && players.length > 1 ? "watched" : "win"} size={190} />
        </div>
        <div style={bold(44, "#fbc934")}>{drawable(t("shell:name"))}</div>
      </div>
      <div style={{ display: "flex", flexDirection: "column", width: 774, gap: 10 }}>
        <div style={{ ...bold(headline.length > 56 ? 36 : 54, "#fff"), marginBottom: 16, lineHeight: 1.15 }}>
          {headline}
        </div>
        {players.map(({ name, seat, points, isWinner, hasLeft, recall }) => {
          const isLit = isWinner || players.length === 1;
          const ink = isLit ? "#221c38" : "#fff";
          const aside = recall === null ? "" : t("card:picture.recall", { recall });
          const row = { height: rowHeight, padding: "0 28px", gap: 24, borderRadius: 24 };
          return (
            <div key={seat} style={{ ...flex, ...row, background: isLit ? "#fbc934" : "#5f41d3" }}>
              <div style={{ ...bold(36, ink), flex: 1, overflow: "hidden", whiteSpace: "nowrap" }}>{name}</div>
              <div style={{ fontSize: 28, color: ink }}>
                {drawable(hasLeft && players.length > 1 ? t("card:picture.left") : aside)}
              </div>
              <div style={bold(rowHeight * 0.62, ink)}>{drawable(t.number(points))}</div>
            </div>
          );
        })}
      </div>
    </div>
  );
}
