import type { Problem } from "./types";

/** A request that failed. `status` is 0 if the server could not be reached. */
export class Failure extends Error implements Problem {
  constructor(
    message: string,
    readonly status = 0,
    readonly rule = "",
  ) {
    super(message);
  }
}

export const failureOf = (thrown: unknown): Failure =>
  thrown instanceof Failure ? thrown : new Failure(`Something went wrong: ${thrown}`, -1);

/** Fetches JSON. With a body, which is a file or is sent as JSON, it posts. */
export async function request<T>(path: string, body?: unknown, method?: string): Promise<T> {
  const file = body instanceof Blob;
  const options = {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { "Content-Type": file ? "application/octet-stream" : "application/json" },
    body: file ? body : JSON.stringify(body),
  };
  const unreachable = () => Promise.reject(new Failure("The server cannot be reached."));
  const response = await fetch(path, options).catch(unreachable);
  if (response.ok)
    return response.status === 204 ? (undefined as T) : response.json().catch(unreachable);
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  const message = problem.message ?? `The server answered ${response.status}.`;
  throw new Failure(message, response.status, problem.rule);
}

type Query = Record<string, string | number | null | undefined>;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value != null);
  return `${path}?${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}`;
}
