import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { InputError } from "@/games/input/input-error";
import { RULESET_KIND, type RulesetFile, readRulesetFile, writeRulesetFile } from "@/games/rulesets/ruleset-file";
import { message } from "@/messages/message";
import { api } from "../api/client";
import { Button } from "../ui/button";
import { FileButton, readFile, saveFile } from "../ui/files";
import { ErrorNotice } from "../ui/notice";

type Contents = Required<RulesetFile>;

/** What the file leaves out of its name and description stays as it is, and settings that it leaves out are Classic's. */
async function importOver(current: Contents, file: File): Promise<Omit<Contents, "game">> {
  const { game, name, description, rules } = { ...current, ...readRulesetFile(await readFile(file, RULESET_KIND)) };
  if (game !== current.game) {
    throw new InputError(message("editor:otherGame", { theirs: game.slice(0, 40), ours: current.game }));
  }
  return { name, description, rules: (await api.variant.checkRules.mutate({ game, rules })).rules };
}

export function ExportButton({ file }: { file: Contents }): ReactNode {
  const t = useWords();
  return (
    <Button onClick={() => saveFile(`${file.game}-${file.name}.json`, writeRulesetFile(file))}>
      {t("editor:export")}
    </Button>
  );
}

interface FileButtonsProps {
  readonly file: Contents;
  onImport(contents: Omit<Contents, "game">): void;
}

/** For a row of buttons that wraps. */
export function FileButtons({ file, onImport }: FileButtonsProps): ReactNode {
  const t = useWords();
  const upload = useMutation({ mutationFn: (chosen: File) => importOver(file, chosen), onSuccess: onImport });
  return (
    <>
      <FileButton label={t("editor:import")} onFile={upload.mutate} />
      <ExportButton file={file} />
      <div className="order-last w-full empty:hidden">
        <ErrorNotice error={upload.error} />
      </div>
    </>
  );
}
