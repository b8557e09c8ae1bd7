// One small card that explains whatever is hovered, tapped or focused.
import { content } from "./content.js";
import { element } from "./elements.js";
import { label } from "./labels.js";

const card = element("div", { class: "rp-popover md-typeset", id: "rp-popover", role: "tooltip", hidden: true });
const MARGIN = 8;
const BESIDE = 32; // leaves a row's link button free
let owner = null;
let leaving;

export function showCard(anchor, ...parts) {
  hide();
  owner = anchor;
  anchor.setAttribute("aria-describedby", card.id);
  card.replaceChildren(...parts.flat().filter(Boolean));
  const dialog = anchor.closest("dialog"); // which covers all that is not in it
  const holder = dialog ?? document.body;
  // To move it would have the browser style much of the page again.
  if (card.parentElement !== holder) holder.append(card);
  Object.assign(card.style, { left: "0", maxHeight: "", position: dialog ? "fixed" : "" });
  card.hidden = false;
  const { left, top } = placeBy(anchor);
  Object.assign(card.style, { left: `${left}px`, top: `${top + (dialog ? 0 : scrollY)}px` });
  card.scrollTop = 0;
}

function placeBy(anchor) {
  const box = anchor.getBoundingClientRect();
  const header = document.querySelector(".md-header").offsetHeight + MARGIN;
  const widest = document.documentElement.clientWidth - card.offsetWidth - MARGIN;
  const between = (least, wanted, most) => Math.max(least, Math.min(wanted, most));
  // Beside a name in a list, so that the names under it can still be reached.
  if (anchor.matches("th > .rp-row, li > .rp-row") && box.right + BESIDE < widest) {
    return { left: box.right + BESIDE, top: between(header, box.top - 20, innerHeight - card.offsetHeight - MARGIN) };
  }
  const [above, below] = [box.top - header - 6, innerHeight - box.bottom - MARGIN - 6];
  const isBelow = card.offsetHeight < below || below > above;
  card.style.maxHeight = `${Math.min(card.offsetHeight + 1, isBelow ? below : above)}px`;
  const left = between(MARGIN, box.left + (box.width - card.offsetWidth) / 2, widest);
  return { left, top: isBelow ? box.bottom + 6 : box.top - card.offsetHeight - 6 };
}

function hide() {
  clearTimeout(leaving);
  owner?.removeAttribute("aria-describedby");
  owner = null;
  card.hidden = true;
}

export function hideCardSoon(event) {
  clearTimeout(leaving);
  if (event.pointerType === "mouse") leaving = setTimeout(hide, 250);
}

export function explain(anchor, describe) {
  const open = () => showCard(anchor, describe());
  // A table may hold hundreds, which would bury the keyboard's way through the page.
  anchor.tabIndex = anchor.closest("table") ? -1 : 0;
  anchor.addEventListener("click", open);
  anchor.addEventListener("focus", open);
  anchor.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && open());
  anchor.addEventListener("pointerleave", hideCardSoon);
  anchor.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && owner !== anchor) return open();
    const link = owner === anchor && !event.shiftKey && ["Tab", "Enter"].includes(event.key) && card.querySelector("a[href]");
    if (!link) return;
    event.preventDefault();
    link.focus();
  });
  return anchor;
}

/** The card is last in the page, so the way out of it is by its owner. */
function leaveCard(event) {
  const links = [...card.querySelectorAll("a[href]")];
  const isLeaving = event.key === "Escape" || (event.key === "Tab" && event.target === links.at(event.shiftKey ? 0 : -1));
  if (!isLeaving) return;
  if (event.shiftKey) event.preventDefault();
  owner?.focus({ preventScroll: true });
}

card.addEventListener("keydown", leaveCard);
card.addEventListener("pointerenter", () => clearTimeout(leaving));
card.addEventListener("pointerleave", hideCardSoon);
document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => card.contains(target) || owner?.contains(target) || hide());
}
document.body.append(card);

export function explainValues(within) {
  for (const value of within.querySelectorAll("[data-why], [data-was]")) {
    const { why, was } = value.dataset;
    explain(value, () => [
      why && element("p", {}, element("b", {}, value.textContent), ` = ${why}`),
      was && element("p", {}, label("changed_from", { was })),
    ]);
  }
}

explainValues(content);
// The preview of `rulepress serve` puts edited paragraphs into the page.
content.addEventListener("rp-new-text", ({ target }) => explainValues(target));
