import { useRef, useState } from "preact/hooks";

/** Text to paste elsewhere. */
export function Copyable({ label, text, rows }: { label: string; text: string; rows: number }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState("");
  const copy = () => {
    field.current?.select();
    // Unlike `navigator.clipboard`, this works on a home network's plain HTTP.
    if (document.execCommand("copy")) setCopied(text);
  };
  return (
    <div class="copyable">
      <textarea ref={field} aria-label={label} readOnly rows={rows} value={text} />
      <button type="button" class="button primary" onClick={copy}>
        {copied === text ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
