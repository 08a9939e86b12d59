import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Tool } from "./Glyph";

export interface Closable {
  onClose(): void;
}

interface Props extends Closable {
  title: string;
  kind?: string;
  children: ComponentChildren;
}

export function Dialog({ title, kind = "", onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    element.current?.showModal();
    element.current?.querySelector<HTMLElement>("[data-first]")?.focus();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Esc closes a dialog already
    <dialog
      ref={element}
      class={`dialog paper ${kind}`}
      aria-label={title}
      onClose={onClose}
      onClick={({ target }) => target === element.current && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <Tool glyph="close" label="Close" onClick={onClose} />
      </header>
      <div class="body">{children}</div>
    </dialog>
  );
}
