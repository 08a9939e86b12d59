import { Failure, request } from "../api/http";
import type { Addition } from "../api/types";

/** The pictures stay behind: they are most of a map, and Maproom draws its own. */
const WANTED = /^(polygons\.txt|centers\.txt|map\.properties|.*\.xml)$/i;
const MB = 2 ** 20;
/** The server's limits. A browser cannot read a refusal that comes in the middle of an upload. */
const MOST_ZIP_MB = 512;
const MOST_TEXT_MB = 48;

function checkSize(what: string, bytes: number, most: number): void {
  if (bytes > most * MB) throw new Failure(`${what} is too large: the limit is ${most} MB.`);
}

function base64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Failure(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

export async function sendZip(file: File): Promise<Addition> {
  checkSize("The zip", file.size, MOST_ZIP_MB);
  return request("/api/maps", file);
}

export async function sendFolder(files: File[]): Promise<Addition> {
  const wanted = files.filter(({ name }) => WANTED.test(name));
  const bytes = wanted.reduce((sum, { size }) => sum + size, 0);
  checkSize("The map's text", bytes, MOST_TEXT_MB);
  const entries = wanted.map(async (file) => [file.webkitRelativePath, await base64(file)]);
  return request("/api/maps/folder", Object.fromEntries(await Promise.all(entries)));
}
