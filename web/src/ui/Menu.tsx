import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  face: ComponentChildren;
  /** The classes of the button, and of the list. */
  button: string;
  opens: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button with a list that closes on a choice, on Esc, or on a click elsewhere. */
export function Menu({ label, face, button, opens, disabled, children }: Props) {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const { signal } = listening;
    const onClick = ({ target }: Event) =>
      opener.current?.contains(target as Node) || setOpen(false);
    const onKey = (event: KeyboardEvent) => {
      const entries = [...(list.current?.querySelectorAll<HTMLElement>("a, button") ?? [])];
      const place = entries.indexOf(document.activeElement as HTMLElement);
      if (event.key === "Escape") setOpen(false);
      else if (event.key === "ArrowDown") entries[(place + 1) % entries.length]?.focus();
      else if (event.key === "ArrowUp") entries.at(Math.max(place, 0) - 1)?.focus();
      else return;
      event.preventDefault();
      event.stopPropagation();
    };
    list.current?.querySelector<HTMLElement>("a, button")?.focus();
    addEventListener("click", onClick, { signal });
    addEventListener("keydown", onKey, { signal, capture: true });
    return () => listening.abort();
  }, [open]);
  return (
    <span class="menu">
      <button
        type="button"
        ref={opener}
        class={button}
        title={label}
        aria-label={label}
        aria-expanded={open}
        disabled={disabled}
        onClick={() => setOpen(!open)}
      >
        {face}
      </button>
      {open && (
        <div ref={list} class={`menu-list paper ${opens}`}>
          {children}
        </div>
      )}
    </span>
  );
}
