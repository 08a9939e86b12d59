import type { ComponentChildren } from "preact";

interface Props {
  look: string;
  accept?: string;
  folder?: boolean;
  onChoose(files: [File, ...File[]]): void;
  children: ComponentChildren;
}

export function FileButton({ look, accept, folder, onChoose, children }: Props) {
  return (
    <label class={look}>
      {children}
      <input
        type="file"
        class="unseen"
        accept={accept}
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget: field }) => {
          const [first, ...rest] = field.files ?? [];
          // Emptied, so that a mended file can be chosen again.
          field.value = "";
          if (first) onChoose([first, ...rest]);
        }}
      />
    </label>
  );
}

export function download(href: string, name = ""): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
