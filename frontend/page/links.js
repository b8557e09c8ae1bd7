// Copy a link to any heading, table or row; and follow links that were made before a change.
import { offerPin, placeHere } from "../pins/pinning.ts";
import * as tableAddress from "../tables/address.js";
import { tables } from "../tables/tables.js";
import { content } from "./content.js";
import { element, wordsOf } from "./elements.js";
import { label } from "./labels.js";
import { notice, say } from "./notices.js";
import { anchor as currentAnchor, isNewVisit, linked, takeParameter } from "./parameters.js";
import { address, root } from "./site.js";

const forwards = JSON.parse(document.getElementById("rp-forwards")?.textContent ?? "{}");

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The clipboard API needs HTTPS, which a laptop serving the table does not have.
    const field = element("textarea", { class: "rp-unseen", readonly: true }, text);
    const focused = document.activeElement;
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus({ preventScroll: true });
    return copied;
  }
}

export async function copyLink(url) {
  say(label((await copy(url)) ? "link_copied" : "link_not_copied"));
}

/** The tables that a link to this place is about: the table itself, or those as far as the next heading. */
function tablesAt(target) {
  const places = [...content.querySelectorAll("h1, h2, h3, h4, h5, h6, .rp-table")];
  const following = places.slice(places.indexOf(target) + 1);
  const end = following.findIndex((node) => !node.matches(".rp-table"));
  const figures = target.matches("h1, h2, h3, h4, h5, h6") ? following.slice(0, end < 0 ? undefined : end) : [target];
  return tables.filter(({ figure }) => figures.includes(figure));
}

/** What a pin of this place holds. The page's title stands for the whole page. */
function pinOf(target, title) {
  const anchor = target === content.querySelector("h1") ? "" : target.id;
  const query = tableAddress.queryOf(tablesAt(target));
  return { ...placeHere(anchor, query, title), earlier: forwards[`${anchor}~`] };
}

function addControl(target, holder) {
  const onclick = (event) => {
    event.preventDefault();
    history.replaceState(history.state, "", control.href);
    tableAddress.draw();
    const url = new URL(location.href);
    url.search = tableAddress.queryOf(tablesAt(target));
    copyLink(url.href);
    offerPin(control, pinOf(target, title));
  };
  const title = wordsOf(holder).slice(0, 60) || label("this_row");
  const name = label("copy_link_to", { title });
  const href = `#${encodeURIComponent(target.id)}`;
  const control = element("a", { class: "rp-link", href, "aria-label": name, title: label("copy_link"), onclick });
  // Or a screen reader would repeat the control's label with every cell of the row.
  if (holder.matches("th, h1, h2, h3, h4, h5, h6") && holder.textContent.trim()) holder.ariaLabel = holder.textContent.trim();
  holder.append(control);
}

function highlight() {
  content.querySelector(".rp-target")?.classList.remove("rp-target");
  linked()?.classList.add("rp-target");
}

/** Open the folded notes and the tabs that hide a target. */
export function unfold(target) {
  for (let box = target; box; box = box.parentElement) {
    if (box.matches("details")) box.open = true;
    if (!box.matches(".tabbed-block") || box.offsetParent) continue;
    box.closest(".tabbed-set").children[[...box.parentElement.children].indexOf(box)].checked = true;
    target.scrollIntoView();
  }
}

/** In a table that scrolls by itself, the header sticks to the box; so all of that must show. */
function showRow(row) {
  row.scrollIntoView({ block: row.offsetHeight > innerHeight / 2 ? "start" : "center" });
  const box = row.closest(".rp-scrolls");
  const hidden = document.querySelector(".md-header").offsetHeight - box?.getBoundingClientRect().top;
  if (hidden > 0) scrollBy(0, -hidden);
}

/** docsify wrote `#/page?id=heading`, and each tool keeps other signs of a heading in its anchor. */
function followOtherTool(anchor) {
  if (anchor.startsWith("/")) {
    const [path, query] = anchor.split("?");
    const parts = path.replace(/\.md$/, "").replace(/\/(README|index)$/i, "").split("/").filter((part) => /[^.]/.test(part));
    const page = parts.map((part, at) => `${encodeURIComponent(at && at < parts.length - 1 ? part : part.replace(/^_/, ""))}/`).join("");
    return location.replace(address(`${page}#${new URLSearchParams(query).get("id") ?? ""}`.replace(/#$/, "")));
  }
  const letters = (text) => text.normalize("NFKD").toLowerCase().replace(/\b(?:amp|and)\b|quot|(?<=[a-z])39|[^\p{L}\p{N}]/gu, "");
  const alike = letters(anchor) && [...content.querySelectorAll(":is(h1, h2, h3, h4, h5, h6)[id]")].find(({ id }) => letters(id) === letters(anchor));
  if (alike) location.replace(`#${encodeURIComponent(alike.id)}`);
}

/** Show what the address links to. A reader who comes back to the page keeps the place that they had. */
export function arrive({ isReturn = false } = {}) {
  tableAddress.draw();
  const target = linked();
  unfold(target);
  if (target?.matches("tr")) {
    if (!isReturn) requestAnimationFrame(() => showRow(target));
  } else if (!target && Object.hasOwn(forwards, currentAnchor())) {
    location.replace(address(forwards[currentAnchor()]));
  } else if (!target && location.hash) {
    followOtherTool(currentAnchor());
  }
  return target;
}

for (const target of content.querySelectorAll(":is(h1, h2, h3, h4, h5, h6, dt)[id]")) addControl(target, target);
for (const caption of content.querySelectorAll(".rp-table[id] > figcaption")) addControl(caption.parentElement, caption);
for (const row of content.querySelectorAll("tr[id]")) if (row.cells.length) addControl(row, row.cells[0]);

const gone = takeParameter("gone");
if (gone !== null) notice(label(gone ? "link_gone" : "link_gone_untitled", { title: gone.slice(0, 80) }));
const was = takeParameter("was");
if (was) notice(label("link_closest", { title: was.slice(0, 80) }));
// Only a link from outside can be an old one.
const earlier = !document.referrer.startsWith(root) && forwards[`${currentAnchor()}~`];
if (earlier) {
  const link = element("a", { href: address(earlier), onclick: () => link.closest(".rp-notice").remove() }, label("go_to_earlier_rule"));
  notice(label("link_reassigned"), " ", link);
}
const arriveOrReturn = () => arrive({ isReturn: Boolean(history.state?.place) });
tableAddress.follow(currentAnchor, highlight);
addEventListener("hashchange", arriveOrReturn);
// A link to where the reader is already changes no hash, but its row may have been scrolled away.
addEventListener("click", ({ target }) => target.closest("a:not(.rp-link)")?.href === location.href && arrive());
arriveOrReturn();
// Fonts and pictures move the row after the first jump.
addEventListener("load", () => isNewVisit() && arrive());
