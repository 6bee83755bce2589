"use client";

import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useRefresh } from "../api/refresh";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { type Fields, Form } from "./form";
import { ErrorNotice, Notice } from "./notice";

type ButtonProps = Omit<ComponentProps<typeof Button>, "onClick" | "busy">;

/** A button that asks the server for something. A string that `action` returns is shown as the confirmation. */
export function ActionButton({ action, ...button }: ButtonProps & { action(): Promise<unknown> }): ReactNode {
  const { mutate, isPending, error, data } = useMutation({ mutationFn: action, onSuccess: useRefresh() });
  return (
    <>
      <Button {...button} busy={isPending} onClick={() => mutate()} />
      {(error || typeof data === "string") && (
        <div className="order-last w-full">
          {error ? <ErrorNotice error={error} /> : <Notice tone="good">{String(data)}</Notice>}
        </div>
      )}
    </>
  );
}

interface AskingProps extends ButtonProps {
  readonly question: string;
  readonly submit: string;
  /** What the dialog holds. */
  readonly body: ReactNode;
  action(field: Fields): Promise<unknown>;
}

/** A button that opens a form in a dialog, which closes when the action has worked. */
export function AskingButton({ question, submit, body, action, ...button }: AskingProps): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const close = (): void => setIsAsking(false);
  return (
    <>
      <Button {...button} onClick={() => setIsAsking(true)} />
      {isAsking && (
        <Dialog title={question} onClose={close}>
          <Form
            submit={submit}
            look={button.look === "danger" ? "danger" : "primary"}
            action={(field) => action(field).then(close)}
          >
            {body}
          </Form>
        </Dialog>
      )}
    </>
  );
}
