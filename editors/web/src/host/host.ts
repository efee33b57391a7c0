// What cgt.wasm asks of the JavaScript that runs it. src/base/platform/web/host.h is the other side.

/** Numbers travel as decimal text. A method fails by throwing an error whose `code` is the name of an errno. */
export type Method = (first: string, second: Uint8Array) => string | Uint8Array | undefined;
export type Methods = Partial<Record<string, Method>>;

/** As platform::Leave. */
export const Leave = { granted: 0, tooDeep: 1, stopped: 2 } as const;

export interface Host {
  methods: Methods;
  /** Whether slow work should give way, because input is waiting. */
  wantsThread(): boolean;
  announceWork(name: bigint, isSlow: boolean): number;
}

export function fail(code: string): never {
  throw Object.assign(new Error(code), { code });
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
export const bytesOf = (text: string): Uint8Array => encoder.encode(text);
export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);

/** Each ends in a zero. */
export const joinNames = (names: Iterable<string>): string => [...names].map((name) => `${name}\0`).join("");
