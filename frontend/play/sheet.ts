// Draw a character's sheet from the HTML that the build has made of its panels, and keep it up to date.
import { keepingPlace } from "../calculators/nodes.ts";
import { element } from "../page/elements.js";
import { rulepress } from "../page/global.ts";
import { label } from "../page/labels.js";
import { address, load } from "../page/site.js";
import type { Page } from "./pages.ts";
import { partsFor, printedValue } from "./parts/make.ts";
import { restOf, strayKeys } from "./parts/rest.ts";
import type { About, Part, Sheet } from "./parts/types.ts";
import { actionLists } from "./rules/action-lists.ts";
import type { Session } from "./session.ts";

/** press/sheets/screen/sheet_scripts.py writes one of these for each variant. */
export interface Printed {
  pages: { title: string; html: string }[];
  credit: string;
}

const loaded = (rulepress.liveSheets ??= {}) as Record<string, Printed>;

/** A playbook's sheet may not have been stored for use offline. Then the general one serves, or none. */
export async function printedSheet(variant = ""): Promise<Printed> {
  await load(`assets/play/sheet${variant && "-"}${variant}.js`).catch(() => {});
  return loaded[variant] ?? (variant ? printedSheet() : { pages: [], credit: "" });
}

function pageFrom(html: string): HTMLElement {
  const { body } = new DOMParser().parseFromString(`<!doctype html><body>${html}`, "text/html");
  const node: HTMLElement = element("div", {}, [...body.childNodes]);
  for (const link of node.querySelectorAll<HTMLAnchorElement>("a[data-page]")) link.href = address(link.dataset.page);
  for (const image of node.querySelectorAll<HTMLImageElement>("img[data-src]")) image.src = address(image.dataset.src);
  for (const table of node.querySelectorAll("table")) {
    const frame = element("div", { class: "rp-live-table", tabindex: "0" });
    table.replaceWith(frame);
    frame.append(table);
  }
  return node;
}

/** An option's words are its label, so that all of them can be tapped. */
function takeWords(tick: HTMLElement) {
  const words = element("span");
  for (let next = tick.nextSibling; next && !/^(UL|OL|P)$/.test(next.nodeName); next = tick.nextSibling) words.append(next);
  tick.append(words);
}

/** If the stylesheet found these with `:has()`, Chromium would style the whole sheet again at each tap. */
function markRowsOfBoxes(page: HTMLElement) {
  for (const box of page.querySelectorAll('div > [data-look="box"] + [data-look="box"]')) box.parentElement!.classList.add("rp-live-boxes");
}

export interface LiveSheet {
  pages: Page[];
  /** Whether the character has come to hold a field that has no place yet. */
  isOutgrown(): boolean;
  /** Bring every part up to date. Gives whether any has made elements. */
  show(): boolean;
}

interface Surroundings {
  /** The key of the choice that decides which sheet this is. */
  chosenKey?: string;
  warn(text: string): void;
  /** It is called when a part has made elements though the character has not changed. */
  onDrawn(): void;
}

export function liveSheet(session: Session, printed: Printed, { chosenKey, warn, onDrawn }: Surroundings): LiveSheet {
  const { definition } = session;
  const pages: Page[] = printed.pages.map(({ title, html }, at) => ({ title: at ? title : label("play_front"), node: pageFrom(html) }));
  const places = pages.flatMap(({ node }) => [...node.querySelectorAll<HTMLElement>("[data-live]")]);
  const abouts: About[] = places.map((place) => JSON.parse(place.dataset.live!));
  const parts: Part[] = [];
  let isShowing = false;
  let hasDrawn = false;

  function noteDrawn() {
    if (isShowing) hasDrawn = true;
    else onDrawn();
  }

  const sheet: Sheet = { definition, inputs: definition.inputs, results: definition.results, abouts, state: session.state, change: session.change, noteDrawn, warn };
  for (const place of pages.flatMap(({ node }) => [...node.querySelectorAll<HTMLElement>("[data-shows]")])) {
    parts.push(printedValue(sheet, place.dataset.shows!));
    place.replaceWith(parts.at(-1)!.node);
  }
  for (const [at, place] of places.entries()) {
    const about = abouts[at];
    const made = partsFor(sheet, about, [...place.children]);
    place.replaceWith(...made.map(({ node }) => node));
    if (about.kind === "tick" && about.isOption) takeWords(made[0].node);
    parts.push(...made);
  }
  for (const { node } of pages) markRowsOfBoxes(node);
  const strays = strayKeys(sheet);
  const rest = restOf(sheet, parts, pages.length ? chosenKey : undefined);
  const lists = actionLists(sheet);
  parts.push(...rest, ...lists);
  pages.push(...lists);
  const others = rest.map(({ node }) => node);
  const isEmpty = () => others.every((node) => node.hidden);
  if (others.length) pages.push({ title: label("play_rest"), node: element("div", { class: "rp-live-rest" }, others), isEmpty });

  function show(): boolean {
    isShowing = true;
    hasDrawn = false;
    for (const part of parts) part.show();
    isShowing = false;
    return hasDrawn;
  }

  const isPlaced = (key: string) => strays.includes(key) || parts.some((part) => part.shows.includes(key));
  return { pages, show, isOutgrown: () => !strayKeys(sheet).every(isPlaced) };
}

/** Give a function that makes a change without moving whatever the player touched last. */
export function steadying(within: HTMLElement): (change: () => void) => void {
  let touched: Element | undefined;
  for (const type of ["input", "change", "click"]) {
    addEventListener(type, ({ target }) => (touched = target instanceof Element && within.contains(target) ? target : undefined), true);
  }
  return (change) => keepingPlace(touched, change);
}
