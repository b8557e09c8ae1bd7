// A calculator's results on the page: values with their working, sentences, lists and small tables.
(() => {
  "use strict";
  const { element, label, engine } = rulepress;
  const SHORT = 16; // letters; a longer value gets a line of its own
  const oneLine = (shown) => (typeof shown === "string" ? shown
    : Array.isArray(shown) ? shown.map(oneLine).join(", ") : Object.entries(shown).map(([key, item]) => `${key}: ${oneLine(item)}`).join(", "));

  /** `before` is the text that the book under the house rules gives, if there is one. */
  function marked(shown, before) {
    const text = oneLine(shown) || "—";
    return before === undefined || oneLine(before) === oneLine(shown) ? text : element("span", { class: "rp-changed", "data-was": oneLine(before) || "—" }, text);
  }

  function smallTable(result, shown, before) {
    const columns = result.columns.filter(({ hidden }) => !hidden);
    const [rows, earlier] = [shown, before].map((each) => [each || []].flat());
    const kind = ({ key }) => (rows.every((row) => /^[-−+<×]?\d|^$/.test(oneLine(row[key]))) ? "num" : "prose");
    return element("div", { class: "rp-scroll", tabindex: "0", role: "group", "aria-label": result.label },
      element("table", { class: "rp-rows", "data-result": result.key },
        element("thead", {}, element("tr", {}, columns.map((column) => element("th", { scope: "col", class: kind(column) }, column.label)))),
        element("tbody", {}, rows.map((row, at) => element("tr", {}, columns.map((column) => element("td", { class: kind(column) }, marked(row[column.key], earlier[at]?.[column.key]))))))));
  }

  function entry(result, before, control) {
    const shown = engine.shown(result.value);
    const isSentence = result.tree[0] === "sentence";
    if ((isSentence || result.columns) && !result.failed && !oneLine(shown)) return null;
    const isList = Array.isArray(shown) && shown.length > 0 && oneLine(shown).length > 60;
    const attributes = { "data-result": result.key };
    const value = result.columns && shown ? smallTable(result, shown, before)
      : isList ? element("ul", attributes, shown.map((item, at) => element("li", {}, marked(item, Array.isArray(before) ? before[at] : undefined))))
        : element("b", attributes, marked(shown, before));
    const isLong = result.columns || oneLine(shown).length > SHORT;
    return element("div", { class: isLong ? "rp-long" : undefined },
      element("dt", {}, result.label), element("dd", {}, value, result.working && element("small", {}, result.working), control));
  }

  function faultText({ kind, message, field }, { results, inputs }) {
    const name = [...results, ...inputs].find(({ key }) => key === field)?.label ?? field;
    return message ?? label(kind === "refused" ? "result_refused" : "result_failed", { name, reason: label(`fault_${kind === "refused" ? "value" : kind}`) });
  }

  /** `keepControl(result)` may give a control for a line that was rolled. */
  function resultLists({ results }, original, keepControl) {
    const visible = [...results.values()].filter(({ hidden }) => !hidden);
    const before = ({ key, rollers }) => (original?.results.has(key) && !original.results.get(key).failed && !rollers ? engine.shown(original.results.get(key).value) : undefined);
    const entries = (wanted) => visible.filter(wanted).map((result) => entry(result, before(result), result.rollers && keepControl?.(result))).filter(Boolean);
    const [worked, rolled] = [entries(({ rollers }) => !rollers), entries(({ rollers }) => rollers)];
    const lists = { "rp-short": worked.filter((each) => !each.className), "rp-long": worked.filter((each) => each.className), "rp-rolls": rolled };
    return Object.entries(lists).filter(([, each]) => each.length).map(([kind, each]) => element("dl", { class: kind }, each));
  }

  rulepress.results = { resultLists, faultText };
})();
