// The address is the state of a table: ?spells=fire&spells.level=3&spells.sort=-level&spells.view=table.
// A control only changes the address, and the tables are drawn from that, however it came about.
import { linked } from "../page/parameters.js";
import { tables, withTables } from "./tables.js";

const RETRY = 1000; // milliseconds
const keysOfCalculator = ({ dataset }) => dataset.keys.split(" ").map((key) => `${dataset.calculator}.${key}`);
const calculatorKeys = new Set([...document.querySelectorAll("[data-keys]")].flatMap(keysOfCalculator));
const followers = [];
const unwritten = new Map(); // changes that the browser has yet to take
let retrying;

/** This stands in for the address, for tables that were cut from other pages. */
export const ofGuests = new Map();

/** The key of a table's setting. An underscore keeps it apart from the keys that are taken. */
function freeKey(table, setting, taken) {
  const key = `${table}.${setting}`;
  return taken.has(key) ? freeKey(table, `_${setting}`, taken) : key;
}

/** The keys that the parts of one table share. Of several for one setting, the first is written. */
function keysOfTable(name) {
  const parts = tables.filter((model) => model.name === name);
  const filterNames = parts.flatMap((model) => model.filters.map((filter) => filter.name));
  const filters = new Map(filterNames.map((filter) => [filter, freeKey(name, filter, calculatorKeys)]));
  const inUse = new Set([...calculatorKeys, ...filters.values()]);
  const columns = parts.flatMap((model) => model.columns.map((column) => `${name}.${column}`));
  const keysOfSetting = (setting) => {
    const written = freeKey(name, setting, new Set([...inUse, ...columns]));
    // Another edition may have, or lack, a column of this name.
    const others = [`${name}.${setting}`, `${name}._${setting}`].filter((key) => !inUse.has(key));
    return [...new Set([written, ...others])];
  };
  const sort = keysOfSetting("sort");
  const view = keysOfSetting("view");
  return { filters, sort, view, all: [name, ...filters.values(), ...sort, ...view] };
}

const keysByTable = new Map();
withTables((added) => new Set(added.map(({ name }) => name)).forEach((name) => keysByTable.set(name, keysOfTable(name))));
export const keysOf = (model) => keysByTable.get(model.name);

/** The value of the first of these keys that has one. */
export function get(...keys) {
  const query = new URLSearchParams(location.search);
  const values = keys.map((key) => ofGuests.get(key) ?? unwritten.get(key) ?? query.getAll(key).join(","));
  return values.find(Boolean) ?? "";
}

export const queryText = (pairs) => new URLSearchParams(pairs).toString().replaceAll("%2C", ",");

/** Safari and Chrome refuse a burst of changes to the history, such as a key that is held down makes. */
function write(model) {
  clearTimeout(retrying);
  if (!unwritten.size) return;
  const url = new URL(location.href);
  for (const [key, value] of unwritten) {
    if (value) url.searchParams.set(key, value);
    else url.searchParams.delete(key);
  }
  // The table that was changed last comes last, and is the one that the address opens at.
  const isOwn = ([key]) => keysOf(model).all.includes(key);
  url.search = queryText([...url.searchParams].sort((a, b) => isOwn(a) - isOwn(b)));
  // An anchor elsewhere would lead away from the table, and one on a row would keep that row shown.
  const target = linked();
  if (!model.figure.contains(target) || model.isFilteredOut(target)) url.hash = "";
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // It is tried again below.
  }
  if (location.href === url.href) unwritten.clear();
  else retrying = setTimeout(() => set(model, []), RETRY);
}

/** Bring the tables into line with the address, and tell whether that changed anything. */
export function draw(cause = {}) {
  let isRedrawn = false;
  for (const follower of followers) {
    const state = follower.read();
    const text = JSON.stringify(state);
    if (text === follower.drawn) continue;
    follower.drawn = text;
    follower.draw(state, cause);
    isRedrawn = true;
  }
  return isRedrawn;
}

/** Call `draw` with what `read` gives, now and whenever that changes. */
export function follow(read, draw) {
  const state = read();
  followers.push({ read, draw, drawn: JSON.stringify(state) });
  draw(state, {});
}

/** Change the address, by pairs of a key and a value, for a control of this table. */
export function set(model, changes) {
  const top = model.figure.getBoundingClientRect().top;
  for (const [key, value] of changes) (model.isGuest ? ofGuests : unwritten).set(key, value);
  draw({ changed: model });
  write(model);
  draw({ changed: model }); // its anchor may have gone
  // Another part of the table, further up the page, may have grown or shrunk.
  const isFirstPart = model === tables.find(({ name }) => name === model.name);
  if (!isFirstPart) scrollBy(0, model.figure.getBoundingClientRect().top - top);
}

/** Change the "sort" or the "view". */
export function setSetting(model, setting, value) {
  set(model, keysOf(model)[setting].map((key, index) => [key, index ? "" : value]));
}

/** The query that holds the state of these tables, and nothing else. */
export function queryOf(models) {
  if (!location.search && !unwritten.size) return "";
  const keys = new Set(models.flatMap((model) => keysOf(model).all));
  const inOrder = new Set([...new URLSearchParams(location.search).keys(), ...unwritten.keys()]);
  return queryText([...inOrder].filter((key) => keys.has(key) && get(key)).map((key) => [key, get(key)]));
}

/** The table that the address speaks of last, if any. */
export function lastNamed() {
  const keys = [...new URLSearchParams(location.search).keys()].filter((key) => get(key)).reverse();
  return keys.map((key) => tables.find((model) => keysOf(model).all.includes(key))).find(Boolean);
}

addEventListener("popstate", () => {
  unwritten.clear();
  dispatchEvent(new CustomEvent("tablesrestored", { detail: { isRedrawn: draw() } }));
});
// A calculator moves the anchor with no event of its own.
for (const type of ["hashchange", "input", "click"]) addEventListener(type, () => draw());
