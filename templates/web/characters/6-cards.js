// The cards for what a character holds, found as rulepress/press/cards/rows.py finds them.
(() => {
  "use strict";
  const { element, label, printed, engine } = rulepress;
  const { isMapping, fileStem } = rulepress.characters;
  const REMARK = /\(.*\)\s*$|\s[x×] ?\d+\s*$/; // Light (at will), Torch ×3

  function textsOf(value) {
    if (isMapping(value)) return Object.entries(value).flatMap(([key, inner]) => textsOf("name" in value ? inner : [key, inner]));
    return Array.isArray(value) ? value.flatMap(textsOf) : [String(value ?? "")];
  }

  /** The [id, name] of each of the deck's rows that these values name, in the deck's order. */
  function heldRows({ rows, skipped, tables: [table] }, values) {
    const row = (text) => engine.optionOf({ options: rows }, text.trim());
    const find = (text) => /\p{L}/u.test(text) && (row(text) ?? row(text.replace(REMARK, "")));
    const own = Object.keys(values).filter((key) => engine.slug(key).includes(table) && textsOf(values[key]).some(Boolean));
    const keys = own.length ? own : Object.keys(values).filter((key) => !skipped.includes(engine.slug(key)));
    const texts = textsOf(keys.map((key) => values[key]));
    const held = new Set(texts.flatMap((text) => (find(text) ? [text] : text.split(/,| \+ /))).map(find));
    return rows.filter((each) => held.has(each));
  }

  /** `current()` gives the open character and its outcome, and `choice()` the paper and flip. */
  function cards(current, choice, messages) {
    const offers = printed.decks.map((deck) => {
      const ticks = element("div");
      const save = async () => {
        messages.clear();
        const rows = [...ticks.querySelectorAll(":checked")].map(({ value }) => value);
        if (!rows.length) return messages.warn(label("cards_none"));
        return messages.tell(await rulepress.printing.saveCards(deck, rows, choice(), `${fileStem(current().character)}-${deck.id}`));
      };
      const download = rulepress.printing.pdfButton(label("cards_download"), save, messages.warn);
      download.button.ariaLabel = `${label("cards_download")}: ${deck.title}`;
      return { deck, ticks, node: element("fieldset", { class: "rp-held-cards" }, element("legend", {}, deck.title), ticks, download.node) };
    });

    /** Gives whether any card on offer has a back. */
    function show() {
      const { written } = current().outcome;
      for (const offer of offers) {
        const rows = heldRows(offer.deck, written);
        if (String(rows) === offer.shown) continue;
        offer.shown = String(rows);
        offer.node.hidden = !rows.length;
        offer.ticks.replaceChildren(...rows.map(([value, name]) => element("label", {}, element("input", { type: "checkbox", value, checked: true }), name)));
      }
      return offers.some(({ deck, node }) => deck.hasBacks && !node.hidden);
    }

    return { nodes: offers.map(({ node }) => node), show };
  }

  rulepress.characters.cards = cards;
})();
