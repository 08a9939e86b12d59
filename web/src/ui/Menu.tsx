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
  useLayoutEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const { signal } = listening;
    const onClick = ({ target }: Event) =>
      opener.current?.contains(target as Node) || setOpen(false);
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      setOpen(false);
    };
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
      {open && <div class={`menu-list paper ${opens}`}>{children}</div>}
    </span>
  );
}
