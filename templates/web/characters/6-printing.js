// The choice of fold, paper and flip, and the button that makes the sheet.
(() => {
  "use strict";
  const { element, label } = rulepress;
  const { store, messageArea, fileStem } = rulepress.characters;

  /** `options` are [value, text] pairs. */
  function rememberedChoice(key, title, options) {
    const chosen = store.settings()[key];
    const select = element(
      "select",
      { onchange: () => store.remember({ [key]: select.value }) },
      options.map(([value, text]) => element("option", { value, selected: value === chosen }, text)),
    );
    select.id = `rp-sheet-${key}`;
    return { select, node: element("div", {}, element("label", { for: select.id }, title), select) };
  }

  /** `current()` gives the open character, and the outcome of its form. */
  function printing({ folds, papers }, current) {
    const fold = rememberedChoice("fold", label("print_fold"), folds.map(({ id, title }) => [id, title]));
    const paper = rememberedChoice("paper", label("print_paper"), papers.map(({ id, name }) => [id, name]));
    const flip = rememberedChoice("flip", label("print_flip"), [["short", label("print_flip_short")], ["long", label("print_flip_long")]]);
    const button = element("button", { type: "button", class: "rp-button", onclick: download }, label("print_download"));
    const progress = element("span", { role: "status" });
    const messages = messageArea(() => button.focus());
    const isTwoSided = () => folds[fold.select.selectedIndex].sides > 1;
    const showFlip = () => (flip.node.hidden = !isTwoSided());

    // A disabled button would lose the focus.
    function setBusy(isBusy) {
      button.setAttribute("aria-disabled", isBusy);
      progress.textContent = isBusy ? label("print_working") : "";
    }

    async function download() {
      if (button.getAttribute("aria-disabled") === "true") return;
      const { character, outcome } = current();
      const choice = { fold: fold.select.value, paper: paper.select.value, flip: isTwoSided() ? flip.select.value : "short" };
      const file = `${fileStem(character)}-${choice.fold}-${choice.paper}${choice.flip === "long" ? "-long" : ""}.pdf`;
      messages.clear();
      setBusy(true);
      try {
        await rulepress.load("assets/scripts/fill-sheet.js").catch(() => Promise.reject(new Error(label("character_script_missing"))));
        const { warnings } = await rulepress.makeSheet(choice, outcome.written, file);
        messages.tell(label("print_done", { file }));
        if (outcome.problems.length) messages.warn(label("print_has_problems", { count: outcome.problems.length }));
        for (const warning of warnings) messages.warn(warning);
      } catch (error) {
        messages.warn(label("action_failed", { reason: error.message }));
      } finally {
        setBusy(false);
      }
    }

    fold.select.addEventListener("change", showFlip);
    showFlip();
    const node = element(
      "section",
      { class: "rp-printing" },
      element("h2", {}, label("print_heading")),
      element("div", { class: "rp-print-choices" }, fold.node, paper.node, flip.node),
      element("div", { class: "rp-buttons" }, button, progress),
      messages.node,
    );
    return { node, messages };
  }

  rulepress.characters.printing = printing;
})();
