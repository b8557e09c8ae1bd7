// Where the reader is among a page's tables. A shared address opens at its table, and Back returns to
// the same rows: a browser keeps no place within a table that scrolls, nor in rows that are drawn again.
import { unfold } from "../page/links.js";
import { isNewVisit, linked } from "../page/parameters.js";
import * as tableAddress from "./address.js";
import { tables } from "./tables.js";

const PAUSE = 300; // milliseconds; Safari allows only so many changes to the history
const ROOM_FOR_ROWS = 0.4; // of the window's height

function keepPlaceInTables() {
  let saving;

  function save() {
    clearTimeout(saving);
    const boxes = tables.map(({ box }) => (box.matches(".rp-scrolls") ? [box.scrollLeft, box.scrollTop] : null));
    const place = { top: scrollY, boxes };
    if (JSON.stringify(place) === JSON.stringify(history.state?.place)) return;
    try {
      history.replaceState({ ...history.state, place }, "");
    } catch {
      // The next scroll or click tries again.
    }
  }

  function saveSoon() {
    clearTimeout(saving);
    saving = setTimeout(save, PAUSE);
  }

  function restoreBoxes(place) {
    for (const [index, offsets] of place.boxes.entries()) if (offsets) tables[index]?.box.scrollTo(...offsets);
  }

  /** Bring the first rows into view, with as much of the table's controls as fits above them. */
  function show({ figure, box }) {
    unfold(figure);
    const tooLowBy = () => box.getBoundingClientRect().top - innerHeight * (1 - ROOM_FOR_ROWS);
    if (tooLowBy() > 0) figure.scrollIntoView();
    if (tooLowBy() > 0) scrollBy(0, tooLowBy());
  }

  addEventListener("tablesrestored", ({ detail: { isRedrawn } }) => {
    clearTimeout(saving);
    const place = history.state?.place;
    if (!place) return;
    restoreBoxes(place);
    // The browser measures its own idea of the place against the rows that were shown before.
    if (isRedrawn) requestAnimationFrame(() => scrollTo(scrollX, place.top));
  });
  addEventListener("scroll", saveSoon, { capture: true, passive: true });
  addEventListener("click", save, { capture: true });

  const kept = history.state?.place;
  const named = tableAddress.lastNamed();
  let isReading = false;
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => (isReading = true), { once: true, passive: true });

  function settle() {
    if (isReading) return;
    if (kept) restoreBoxes(kept);
    else if (named && isNewVisit() && (!location.hash || linked() === named.figure)) show(named);
  }

  // The first is after the tables have been fitted to the screen. Fonts and pictures move them again.
  addEventListener("DOMContentLoaded", settle);
  addEventListener("load", () => document.fonts.ready.then(() => requestAnimationFrame(settle)));
}

if (tables.length) keepPlaceInTables();
