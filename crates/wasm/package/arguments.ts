// Checks on what callers pass. WebAssembly would silently round, wrap or coerce a wrong value.

export const LARGEST_U32 = 2n ** 32n - 1n;
export const LARGEST_U64 = 2n ** 64n - 1n;

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function wrong(name: string, expected: string, value: unknown): Error {
  return new Error(`${name} must be ${expected}, not ${shown(value)}`);
}

export function whole(name: string, value: unknown, least = 0n, most = LARGEST_U64): bigint {
  const exact = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  if (typeof exact === "bigint" && least <= exact && exact <= most) return exact;
  if (Number.isInteger(value) && typeof exact === "number" && least <= exact && exact <= most) {
    throw wrong(name, "a bigint when it is this large", value);
  }
  throw wrong(name, `a whole number from ${least} to ${most}`, value);
}

export function optionalWhole(name: string, value: unknown, least = 0n): bigint | undefined {
  return value === undefined ? undefined : whole(name, value, least);
}

export function string(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw wrong(name, "a string", value);
}

export function optionalString(name: string, value: unknown): string | undefined {
  return value === undefined ? undefined : string(name, value);
}

export function boolean(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw wrong(name, "true or false", value);
}

/** The two ends of a range that is given as one value or a pair; none if it is not given. */
export function ends(name: string, value: unknown): unknown[] {
  if (value === undefined) return [];
  if (!Array.isArray(value)) return [value, value];
  if (value.length === 2) return Array.from(value);
  throw wrong(name, "one value, or the least and the most", value);
}

/** The options, if every one has a known name. */
export function known<T extends object>(options: T, ...all: (keyof T & string)[]): T {
  if (typeof options !== "object" || options === null) throw wrong("options", "an object", options);
  const stranger = Object.keys(options).find((key) => !all.some((name) => name === key));
  if (stranger === undefined) return options;
  throw new Error(`${shown(stranger)} is not an option: expected ${all.join(", ")}`);
}

/** One name or a list of them, as one string with commas. */
export function names(name: string, value: unknown): string {
  return [value]
    .flat()
    .map((item) => string(name, item))
    .join();
}
