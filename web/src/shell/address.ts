import { signal } from "@preact/signals";

const parts = () => location.hash.replace(/^#\/?/, "").split("?")[0]?.split("/") ?? [];

/** The steps of the address after `#/`. */
export const address = signal(parts());
addEventListener("hashchange", () => {
  address.value = parts();
});

export function visit(path: string): void {
  location.hash = `#/${path}`;
}
