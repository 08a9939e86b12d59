import { computed, effect, signal } from "@preact/signals";
import { preference } from "../ui/preferences";

export const THEMES = ["System", "Light", "Dark"] as const;
export const theme = preference<(typeof THEMES)[number]>("theme", "System");

const system = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(system.matches);
system.addEventListener("change", () => (systemIsDark.value = system.matches));

export const dark = computed(() =>
  theme.value === "System" ? systemIsDark.value : theme.value === "Dark",
);

effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});
