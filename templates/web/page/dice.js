// Dice in the text, and roll tables, roll when tapped.
(() => {
  "use strict";
  const { element, label, content } = rulepress;
  const TERM = /([-+]?)(?:(\d*)d(\d+|%|f)(!?)(?:(kh|kl|dh|dl|k)(\d*))?|(\d+))/g;
  const IN_TEXT = /(?<![\p{L}\p{N}_/.])(?:[1-9]\d?)?[dD](?:[2-9]|[1-9]\d{1,2}|%|F)(?:!(?=[-+kd]))?(?:(?:kh|kl|dh|dl)\d{1,2})?(?: ?[-+−] ?\d{1,3}(?![\d%]|[dD.]\d))?(?![\p{L}\p{N}_])/gu;

  const upTo = (sides) => 1 + Math.floor(Math.random() * sides);

  function rollDie(sides, explodes) {
    if (sides === "f") return upTo(3) - 2;
    if (sides === "66" || sides === "666") return Number([...sides].map(() => upTo(6)).join(""));
    const faces = sides === "%" ? 100 : Number(sides);
    const face = upTo(faces);
    return explodes && face === faces && faces > 1 ? face + rollDie(sides, explodes) : face;
  }

  function kept(faces, rule, count) {
    if (!rule) return faces;
    const best = [...faces].sort((a, b) => b - a);
    const keep = rule.startsWith("d") ? faces.length - count : count;
    return rule === "kl" || rule === "dh" ? best.slice(-keep) : best.slice(0, keep);
  }

  /** The total, and the working: "3 + 5 + 1". */
  function roll(notation) {
    const terms = [];
    const plain = notation.toLowerCase().replaceAll("−", "-").replaceAll(" ", "");
    for (const [, sign, count, sides, explodes, rule, keep, number] of plain.matchAll(TERM)) {
      const faces = number ? [Number(number)] : Array.from({ length: Number(count || 1) }, () => rollDie(sides, explodes));
      terms.push(...kept(faces, rule, Number(keep || 1)).map((face) => (sign === "-" ? -face : face)));
    }
    const working = terms.join(" + ").replaceAll("+ -", "− ");
    return { total: terms.reduce((sum, term) => sum + term, 0), working: terms.length > 1 ? working : "" };
  }

  function described(notation, { total, working }) {
    return [`${notation}: `, working && `${working} = `, element("b", {}, String(total))];
  }

  function diceButton([notation]) {
    const onclick = () => {
      const result = described(notation, roll(notation));
      rulepress.showCard(button, element("p", { role: "status" }, result));
    };
    const button = element("button", { type: "button", class: "rp-dice", title: `${label("roll")} ${notation}`, onclick }, notation);
    return button;
  }

  rulepress.addDice = (within) => rulepress.wrapText(IN_TEXT, diceButton, within);
  rulepress.addDice(content);

  for (const figure of content.querySelectorAll("[data-roll]")) {
    const notation = figure.dataset.roll;
    if (/[*x×(]/.test(notation)) continue;
    const output = element("output");
    const onclick = () => {
      const result = roll(notation);
      output.replaceChildren(...described(notation, result));
      for (const row of figure.querySelectorAll("[data-results]")) {
        const covers = ([low, high]) => (low ?? -Infinity) <= result.total && result.total <= (high ?? Infinity);
        if (row.classList.toggle("rp-rolled", JSON.parse(row.dataset.results).some(covers))) {
          output.append(` – ${row.cells[1]?.textContent ?? ""}`);
        }
      }
    };
    const button = element("button", { type: "button", class: "rp-button", onclick }, `${label("roll")} ${notation}`);
    figure.querySelector(".rp-scroll").before(element("div", { class: "rp-roller" }, button, output));
  }
})();
