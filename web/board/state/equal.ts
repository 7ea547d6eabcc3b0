/** For plain data. Parts that are shared, as most of an immutable state's are, cost nothing. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => isEqual(item, b[i]));
  const one = a as Record<string, unknown>;
  const other = b as Record<string, unknown>;
  return Object.keys({ ...one, ...other }).every((key) => isEqual(one[key], other[key]));
}

/** Also for plain data. Unlike `structuredClone`, it takes the proxies that frameworks wrap data in. */
export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return Array.from(value, copyOf) as T;
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, copyOf(part)])) as T;
}
