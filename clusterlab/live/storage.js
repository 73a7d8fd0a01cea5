// The browser's storage, which can be full or switched off. Nothing here throws.

/** Returns null if `use` fails. */
export function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {() => Storage} area even naming it can throw */
const shelf = (area) => ({
  read: (key) => attempt(() => JSON.parse(area().getItem(key))),
  /** Returns whether it was stored. */
  write: (key, value) => attempt(() => area().setItem(key, JSON.stringify(value))) !== null,
  remove: (key) => attempt(() => area().removeItem(key)),
  /** The records whose keys start so, the latest `when` first. */
  list(prefix) {
    const keys = (attempt(() => Object.keys(area())) ?? []).filter((key) => key.startsWith(prefix));
    const records = keys.map((key) => this.read(key)).filter(Boolean);
    return records.sort((a, b) => b.when - a.when);
  },
});

export const inBrowser = shelf(() => localStorage);
export const inTab = shelf(() => sessionStorage);
