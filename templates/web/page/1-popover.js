// One small card that explains whatever is hovered, tapped or focused.
(() => {
  "use strict";
  const { element, label, content } = rulepress;
  const card = element("div", { class: "rp-popover md-typeset", id: "rp-popover", role: "tooltip", hidden: true });
  let owner = null;
  let leaving;

  function show(anchor, ...parts) {
    hide();
    owner = anchor;
    anchor.setAttribute("aria-describedby", card.id);
    card.replaceChildren(...parts.flat().filter(Boolean));
    card.style.left = "0";
    card.hidden = false;
    const box = anchor.getBoundingClientRect();
    const margin = 8;
    const widest = document.documentElement.clientWidth - card.offsetWidth - margin;
    const below = box.bottom + card.offsetHeight + margin < innerHeight;
    card.style.left = `${Math.max(margin, Math.min(box.left + (box.width - card.offsetWidth) / 2, widest))}px`;
    card.style.top = `${scrollY + (below ? box.bottom + 6 : box.top - card.offsetHeight - 6)}px`;
  }

  function hide() {
    clearTimeout(leaving);
    owner?.removeAttribute("aria-describedby");
    owner = null;
    card.hidden = true;
  }

  function hideSoon(event) {
    if (event.pointerType === "mouse") leaving = setTimeout(hide, 250);
  }

  function explain(anchor, describe) {
    const open = () => show(anchor, describe());
    // A table may hold hundreds, which would bury the keyboard's way through the page.
    anchor.tabIndex = anchor.closest("table") ? -1 : 0;
    anchor.addEventListener("click", open);
    anchor.addEventListener("focus", open);
    anchor.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && open());
    anchor.addEventListener("pointerleave", hideSoon);
    return anchor;
  }

  card.addEventListener("pointerenter", () => clearTimeout(leaving));
  card.addEventListener("pointerleave", hideSoon);
  document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => card.contains(target) || owner?.contains(target) || hide());
  }
  document.body.append(card);

  for (const value of content.querySelectorAll("[data-why], [data-was]")) {
    const { why, was } = value.dataset;
    explain(value, () => [
      why && element("p", {}, element("b", {}, value.textContent), ` = ${why}`),
      was && element("p", {}, label("changed_from", { was })),
    ]);
  }

  Object.assign(rulepress, { explain, showCard: show });
})();
