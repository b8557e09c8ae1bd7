// The files of this folder are joined, in the order of their names, into the script of sheets/fill/.
// This one keeps a book's characters in the browser. docs/pages/characters.md gives the format.
(() => {
  "use strict";
  const FORMAT = 1;
  // Books on one host, or on one disk, share their storage. Some hosts turn a path to lower case.
  const prefix = `rulepress ${decoded(new URL(rulepress.root).pathname).toLowerCase()} `;
  // Each character has a key of its own, so that a tab never writes any but the one that it changed.
  const CHARACTER = `${prefix}character `;
  const SETTINGS = `${prefix}settings`;

  function decoded(path) {
    try {
      return decodeURIComponent(path);
    } catch {
      return path;
    }
  }

  const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

  /** The record; undefined if there is none; null if it is damaged or of another format. */
  function recordAt(key) {
    try {
      const text = localStorage.getItem(key);
      if (text === null) return undefined;
      const record = JSON.parse(text);
      return record?.format === FORMAT ? record : null;
    } catch (error) {
      return error instanceof SyntaxError ? null : undefined;
    }
  }

  /** A character's record, as `recordAt` gives it. */
  function read(id) {
    const record = recordAt(CHARACTER + id);
    return record && !isMapping(record.fields) ? null : record;
  }

  function ids() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(CHARACTER)).map((key) => key.slice(CHARACTER.length));
    } catch {
      return [];
    }
  }

  /** Gives "saved", or why not: "full" or "refused". */
  function put(key, record) {
    try {
      localStorage.setItem(key, JSON.stringify({ format: FORMAT, ...record }));
      return "saved";
    } catch (error) {
      return error.name === "QuotaExceededError" ? "full" : "refused";
    }
  }

  function remember(choices) {
    const settings = recordAt(SETTINGS);
    if (settings !== null) put(SETTINGS, { ...settings, ...choices });
  }

  rulepress.characters = {
    isMapping,
    store: {
      ids, read, remember,
      settings: () => recordAt(SETTINGS) ?? {},
      write: (id, record) => put(CHARACTER + id, record),
      remove: (id) => read(id) && localStorage.removeItem(CHARACTER + id),
      // randomUUID needs HTTPS, which a laptop serving the table does not have.
      newId: () => [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(36)).join(""),
      /** Listen for another tab's changes. A page that was asleep may have missed their events. */
      watch(listener) {
        addEventListener("storage", ({ key }) => (key === null || key.startsWith(CHARACTER)) && listener());
        addEventListener("pageshow", ({ persisted }) => persisted && listener());
        document.addEventListener("visibilitychange", () => document.hidden || listener());
      },
    },
  };
})();
