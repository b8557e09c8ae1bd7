// Fit each table to the screen: give it more room, make it a list of labelled rows, or let it scroll.
// All tables are measured together, and then changed together, so the page is laid out only a few times.
import { content } from "../page/content.js";
import { element, wordsOf } from "../page/elements.js";
import { label } from "../page/labels.js";
import { isNewVisit } from "../page/parameters.js";
import { follow, get, keysOf, setSetting } from "./address.js";
import { tables, withTables } from "./tables.js";

const phone = matchMedia("(max-width: 45em)");
const LETTER = 7.3; // pixels, roughly
const SHORT = 12; // letters
const FEW_ROWS = 3; // a list of no more has no controls
const NARROW = 210; // pixels; sentences in a narrower column are hard to read
const SAMPLE = 30; // rows
const STAND_IN = 1.15; // how many times wider a table may be until its font has come

const widthOf = ({ table, widths }) => (widths ? widths.reduce((sum, width) => sum + width) * LETTER * 1.05 : table.offsetWidth);
const overflows = (model) => widthOf(model) > model.box.offsetWidth + 1;
const overflowsInAnyFont = (model) => widthOf(model) > model.box.offsetWidth * STAND_IN;

/** Whether a narrow column of sentences makes some row more than so many lines high. */
function isCramped(model, lines) {
  model.longest ??= model.headers.map((_, column) => Math.max(0, ...model.rows.slice(0, 100).map((row) => row.cells[column].textContent.length)));
  const wraps = (header, letters) => letters > SHORT && header.offsetWidth < NARROW && (letters * LETTER) / header.offsetWidth > lines;
  return model.headers.some((header, column) => wraps(header, model.longest[column]));
}

/** What stands before a column's values in a list. A colon keeps "Party of 1" apart from "3". */
function labelOf(header, index) {
  const words = wordsOf(header);
  const mark = header.querySelector(".rp-mark--secret");
  const name = mark ? `${words} (${mark.textContent})` : words;
  // A sign such as "±" reads on into its value, and so does the "Level" of a row called "3".
  const readsOn = !/[\p{L}\p{N}]/u.test(name) || /[:：?]$/.test(name) || (!index && !/\d$/.test(name));
  return readsOn ? name : label("before_value", { name });
}

const isInNarrowPlace = (model) => phone.matches || model.isGuest;
const staysTable = (model) => get(...keysOf(model).view) === "table";

function addLabels(model) {
  const names = model.headers.map(labelOf);
  for (const row of model.rows) {
    for (const [column, cell] of [...row.cells].entries()) {
      const isName = !column && model.rows.length > 1 && /\p{L}.*\p{L}/u.test(wordsOf(cell));
      if (names[column] && !isName) cell.dataset.column = names[column];
    }
  }
  const onclick = () => setSetting(model, "view", staysTable(model) ? "" : "table");
  model.toggle = element("button", { type: "button", class: "rp-text-button", onclick });
  model.bar = element("div", { class: "rp-list-tools" }, model.sortMenu?.(), model.toggle);
  if (model.rows.length > FEW_ROWS) model.box.before(model.bar);
}

function setMode(model, { isTooWide, wantsList }) {
  const isList = wantsList && !(staysTable(model) && model.rows.length > FEW_ROWS);
  if (wantsList && !model.bar) addLabels(model);
  if (model.bar) {
    model.bar.hidden = !wantsList;
    model.toggle.textContent = label(isList ? "show_as_table" : "show_as_list");
  }
  model.figure.classList.toggle("rp-list", isList);
  if (isList) model.figure.classList.remove("rp-tight");
  // A header can stick to the window only while its table needs no scrolling of its own.
  const scrolls = isTooWide && !isList;
  model.box.classList.toggle("rp-scrolls", scrolls);
  model.box.classList.toggle("rp-more", scrolls && document.body.dir !== "rtl");
  if (model.box.tabIndex !== (scrolls ? 0 : -1)) model.box.tabIndex = scrolls ? 0 : -1;
}

/** On a desktop, the page first widens, and then gives up its list of contents. */
function makeRoom() {
  const own = tables.filter(({ figure }) => figure.parentElement === content);
  const wanting = own.filter((model) => overflows(model) || isCramped(model, model.headers.length > 4 ? 1.2 : 3));
  for (const { figure } of wanting) figure.classList.add("rp-roomy");
  document.body.classList.toggle("rp-wide", wanting.length > 0);
  document.body.classList.toggle("rp-widest", wanting.some((model) => overflows(model) || isCramped(model, 2)));
}

/** Measure a table in the form that it has now. */
function modeOf(model) {
  const isTooWide = overflows(model);
  const isWordy = model.headers.length > 2 && isCramped(model, 5);
  return { isTooWide, wantsList: isWordy || (isTooWide && (isInNarrowPlace(model) || model.isHuge)) };
}

/** Find the long tables whose first rows are far too wide already, without laying out the rest. */
function tooWideBySample(models) {
  const long = models.filter(({ rows, isHuge }) => rows.length > 2 * SAMPLE && !isHuge);
  const rest = long.flatMap(({ rows }) => rows.slice(SAMPLE));
  for (const row of rest) row.hidden = true;
  const found = long.filter(overflowsInAnyFont);
  for (const row of rest) row.hidden = false;
  return found;
}

function fit(models) {
  document.body.classList.remove("rp-wide", "rp-widest");
  for (const model of models) {
    if (model.figure.matches(".rp-roomy, .rp-tight")) model.figure.classList.remove("rp-roomy", "rp-tight");
    setMode(model, { isTooWide: false, wantsList: false });
    model.isSurelyTight = model.isSurelyList = false;
  }
  const tight = models.filter(isInNarrowPlace).filter(overflows);
  for (const model of tight) model.isSurelyTight = overflowsInAnyFont(model);
  for (const { figure } of tight) figure.classList.add("rp-tight");
  for (const model of tooWideBySample(tight)) {
    model.isSurelyList = true;
    setMode(model, { isTooWide: true, wantsList: true });
  }
  if (!phone.matches) makeRoom();
  for (const model of tight) model.isSurelyList ||= overflowsInAnyFont(model);
  const undecided = models.filter(({ figure }) => !figure.matches(".rp-list"));
  const modes = undecided.map(modeOf);
  for (const [index, model] of undecided.entries()) setMode(model, modes[index]);
}

/** To try a table's other forms takes up to three layouts, which a font that has come seldom calls for. */
function mayChangeWithFont(model) {
  if (model.figure.matches(".rp-list")) return !model.isSurelyList;
  const isFiltered = model.rows.some((row) => row.hidden);
  return !model.isSurelyTight || isFiltered || modeOf(model).wantsList;
}

// A table is measured with all its rows, so that filtering does not change its form.
export function refit(models = tables) {
  const hidden = models.filter(({ isHuge }) => !isHuge).flatMap(({ rows }) => rows.filter((row) => row.hidden));
  const top = scrollY;
  const scrolled = tables.filter(({ box }) => box.matches(".rp-scrolls")).map(({ box }) => [box, box.scrollLeft, box.scrollTop]);
  for (const row of hidden) row.hidden = false;
  fit(models);
  for (const row of hidden) row.hidden = true;
  for (const [box, ...offsets] of scrolled) box.scrollTo(...offsets);
  if (scrollY !== top) scrollTo(scrollX, top);
}

/** What the reader sees stays put, though a table above it may change its form. */
function refitToFont() {
  // After Back, the browser has restored a place that counts on the final forms.
  const keepsView = scrollY > 0 && isNewVisit();
  const seen = keepsView ? [...content.children].find((block) => block.getBoundingClientRect().bottom > innerHeight / 4) : undefined;
  const top = seen?.getBoundingClientRect().top;
  refit(tables.filter(mayChangeWithFont));
  const moved = seen ? seen.getBoundingClientRect().top - top : 0;
  if (moved) scrollBy(0, moved);
}

function keepFitted() {
  // The edge fades while there are more columns beyond it.
  content.addEventListener("scroll", ({ target: box }) => {
    if (box.matches(".rp-scrolls")) box.classList.toggle("rp-more", box.scrollWidth - box.clientWidth - box.scrollLeft > 2 && document.body.dir !== "rtl");
  }, { capture: true, passive: true });
  follow(() => tables.map(staysTable), () => refit());
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) refit();
    width = innerWidth;
  });
  document.fonts.addEventListener("loadingdone", refitToFont);
  // A table in a closed tab or note has no width until that opens.
  const opens = ({ target }) => target.matches("details, .tabbed-set > input") && (target.closest(".tabbed-set") ?? target).querySelector(".rp-table");
  for (const type of ["toggle", "change"]) content.addEventListener(type, (event) => opens(event) && refit(), true);
}

// Whoever adds more tables later has them fitted, once they are all in place.
withTables((added) => added.length > 0 && added.length === tables.length && keepFitted());
