// Bundles the client into the Python package, which serves it.
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const target = `${here}../src/maproom/server/static`;
const BUNDLED = [
  "@fontsource/barlow-semi-condensed",
  "@fontsource/special-elite",
  "@fontsource/spectral",
  "@fontsource/spectral-sc",
  "@preact/signals",
  "d3-selection",
  "d3-zoom",
  "preact",
];

await rm(target, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["src/main.tsx"],
  outdir: `${target}/assets`,
  entryNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".svg": "file" },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  metafile: true,
});

const built = (suffix) =>
  `assets/${basename(Object.keys(metafile.outputs).find((path) => path.endsWith(suffix)))}`;
const page = await readFile(`${here}index.html`, "utf8");
await writeFile(
  `${target}/index.html`,
  page.replace(/\{(\.\w+)\}/g, (_, suffix) => built(suffix)),
);

const licences = await Promise.all(
  BUNDLED.map(
    async (name) => `${name}\n\n${await readFile(`${here}node_modules/${name}/LICENSE`, "utf8")}`,
  ),
);
await writeFile(`${target}/assets/credits.txt`, licences.join(`\n${"-".repeat(80)}\n`));
