// The controls that pin, and the header's link to the pins. Every page loads this.
import { element } from "../page/elements.js";
import { label } from "../page/labels.js";
import { say } from "../page/notices.js";
import { root } from "../page/site.js";
import { recordAt } from "../printing/storage.js";
import { add, addresses, MOST_PINS, type Outcome, PIN, type Pin, remove } from "./saved.ts";

type Place = Omit<Pin, "order">;

const GAP = 4;
const toPins = document.querySelector(".rp-to-pins") as HTMLAnchorElement;
const buttons = new Set<() => void>();

/** Write an address in one way, whatever a link or a host has made of it. */
export function pinAddress(page: string, query: string, anchor: string) {
  const path = page.split("/").map(encodeURIComponent).join("/");
  return path + (query && `?${query}`) + (anchor && `#${encodeURIComponent(anchor)}`);
}

export function placeHere(anchor: string, query: string, title: string): Place {
  return { address: pinAddress(decodeURIComponent(toPins.dataset.page ?? ""), query, anchor), title };
}

export function placeLinked({ href, search, hash }: HTMLAnchorElement, title: string): Place {
  const page = href.slice(root.length).replace(/(\bindex\.html)?([?#].*)?$/, "");
  return { address: pinAddress(decodeURIComponent(page), search.slice(1), decodeURIComponent(hash.slice(1))), title };
}

export function sayWhyNot(outcome: Outcome) {
  if (outcome !== "saved") say(outcome === "limit" ? label("pins_limit", { most: MOST_PINS }) : label("pin_not_saved"));
}

/** Bring every control into line with what is stored. */
export function showPins() {
  toPins.hidden = !addresses().length;
  for (const show of buttons) show();
}

/** Make a button that pins a place, or unpins it. A table's place changes with its filters. */
export function pinButton(place: () => Place, kind = "rp-button rp-quiet"): HTMLElement {
  const isPinned = () => recordAt(PIN + place().address) !== undefined;
  const onclick = () => {
    if (isPinned()) remove(place().address);
    else sayWhyNot(add(place()));
    showPins();
  };
  const button = element("button", { type: "button", class: `rp-pin-button ${kind}`, onclick });
  const show = () => {
    const { title } = place();
    const isOn = button.classList.toggle("rp-on", isPinned());
    const words = isOn ? label("unpin") : label("pin");
    // Even the same words would have the page laid out again.
    if (button.textContent !== words) button.textContent = words;
    button.ariaLabel = isOn ? label("unpin_named", { title }) : label("pin_named", { title });
  };
  buttons.add(show);
  show();
  return button;
}

let offered: { control: HTMLElement; place: Place } | undefined;
let offer: HTMLElement | undefined;

function makeOffer() {
  const button = pinButton(() => offered!.place, "rp-button rp-pin-offer");
  // Copying may lend the focus to an unseen field.
  const close = ({ target }: Event) => (button.hidden ||= !(target as Element).matches?.(".rp-pin-offer, .rp-unseen"));
  // The button is last in the page, so the keyboard goes on from the control that it is beside.
  button.addEventListener("keydown", ({ key }) => {
    if (!["Enter", " "].includes(key)) offered!.control.focus({ preventScroll: true });
  });
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, close);
  document.body.append(button);
  return button;
}

/** Put a button beside the control that has just copied this place's link. */
export function offerPin(control: HTMLElement, place: Place) {
  if (!("page" in toPins.dataset)) return;
  offered = { control, place };
  offer ??= makeOffer();
  offer.hidden = false;
  showPins();
  const box = control.getBoundingClientRect();
  // It stays on the control's line, and so leaves the controls of other rows free.
  const sides = [box.right + GAP, box.left - GAP - offer.offsetWidth];
  if (document.body.dir === "rtl") sides.reverse();
  const room = document.documentElement.clientWidth - offer.offsetWidth;
  const left = sides.find((side) => side >= 0 && side <= room) ?? 0;
  const top = box.top + (box.height - offer.offsetHeight) / 2;
  Object.assign(offer.style, { left: `${left}px`, top: `${top + scrollY}px` });
  offer.focus({ preventScroll: true });
}

for (const type of ["storage", "pageshow"]) addEventListener(type, showPins);
showPins();
