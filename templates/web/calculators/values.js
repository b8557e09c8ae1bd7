// The values of formulas, which behave as Python's do: a whole number is a BigInt, and any other a Number.
(() => {
  "use strict";
  const LARGEST = 10n ** 300n;
  const LONGEST = 1e7;

  /** `kind` is one of those in rulepress/formulas/errors.py. */
  function fail(kind = "value", more = {}) {
    throw Object.assign(new Error(kind), { kind }, more);
  }

  class Tuple extends Array {}
  class Row {
    constructor(table, index, isRolled) {
      Object.assign(this, { table, index, isRolled });
    }
  }

  /** What is not there. That of `a if b` is empty; any other fails when it is used. */
  class Missing {
    constructor(kind, isEmpty = false) {
      Object.assign(this, { kind, isEmpty });
    }
  }

  /** A number, text or list that prints as `shown`. */
  class Cell {
    constructor(parts) {
      Object.assign(this, { number: null, shown: parts.text, name: parts.text, words: parts.text }, parts);
    }
  }

  function usable(value) {
    return value instanceof Missing && !value.isEmpty ? fail(value.kind) : value;
  }

  function plain(value) {
    if (value instanceof Cell) return value.number ?? (value.isList ? value.items : value.text);
    return typeof value === "boolean" ? BigInt(value) : usable(value);
  }

  const isNumber = (value) => ["bigint", "number"].includes(typeof plain(value));
  const isText = (value) => typeof plain(value) === "string";
  const isTextCell = (value) => value instanceof Cell && isText(value);
  const notANumber = ({ text }) => fail("number", { isBlank: /^[-–—]*$/.test(text) });

  function isTrue(value) {
    const own = value?.truth ?? plain(value);
    return !(own instanceof Missing) && Boolean(own instanceof Map ? own.size : own?.length ?? (own || Number.isNaN(own)));
  }

  function items(value) {
    const own = plain(value);
    if (own instanceof Missing) return [];
    return own instanceof Map ? [...own.keys()] : typeof own === "string" || Array.isArray(own) ? [...own] : fail();
  }

  /** A plain list in YAML is text, except to a loop. */
  const listed = (value) => (value instanceof Cell && value.items?.length ? value.items : value);

  function floatText(number) {
    if (!Number.isFinite(number)) return Number.isNaN(number) ? "nan" : number < 0 ? "-inf" : "inf";
    const [digits, power] = number.toExponential().split("e");
    if (power < -4 || power >= 16) return `${digits}e${power[0]}${power.slice(1).padStart(2, "0")}`;
    return Object.is(number, -0) ? "-0.0" : Number.isInteger(number) ? `${number}.0` : String(number);
  }

  function repr(value) {
    if (value instanceof Missing) return "Undefined";
    const own = typeof value === "boolean" ? value : plain(value);
    if (typeof own !== "string") return text(own);
    const quote = own.includes("'") && !own.includes('"') ? '"' : "'";
    return quote + own.replaceAll("\\", "\\\\").replaceAll("\n", "\\n").replaceAll("\u00a0", "\\xa0").replaceAll(quote, `\\${quote}`) + quote;
  }

  function text(value) {
    if (usable(value) instanceof Missing) return "";
    if (value instanceof Cell) return value.shown;
    if (value instanceof Row) return value.isRolled ? value.table.readOut(value.index) : value.table.cell(value.index, value.table.key).words;
    if (value instanceof Map) return `{${[...value].map((pair) => pair.map(repr).join(": ")).join(", ")}}`;
    if (value instanceof Tuple) return `(${[...value].map(repr).join(", ")}${value.length === 1 ? "," : ""})`;
    if (Array.isArray(value)) return `[${value.map(repr).join(", ")}]`;
    return typeof value === "number" ? floatText(value) : { true: "True", false: "False", null: "None" }[typeof value === "string" ? "" : value] ?? String(value);
  }

  /** The value as the key of a mapping, where 1 and 1.0 are the same. */
  function keyOf(value) {
    const own = plain(value);
    if (own instanceof Map || (Array.isArray(own) && !(own instanceof Tuple))) fail();
    return Number.isInteger(own) ? BigInt(own) : own;
  }

  function equal(first, second) {
    const [a, b] = [plain(first), plain(second)];
    if ([first, second].some((each) => typeof each === "boolean")) {
      if ((first?.truth ?? second?.truth) !== undefined) return isTrue(first) === isTrue(second);
    }
    if (isNumber(a) && isNumber(b)) return a <= b && a >= b;
    if (b?.isRolled && typeof a === "string") return equal(b, a);
    if (a?.isRolled && typeof b === "string") return [a.table.ids[a.index], slug(a.table.cell(a.index, a.table.read_out[0]).text)].includes(slug(b));
    if (a?.constructor !== b?.constructor) return false;
    if (a instanceof Row) return a.table === b.table && a.index === b.index;
    if (a instanceof Map) return a.size === b.size && [...a].every(([key, item]) => b.has(key) && equal(item, b.get(key)));
    return Array.isArray(a) ? a.length === b.length && a.every((item, index) => equal(item, b[index])) : a === b || a instanceof Missing;
  }

  /** Below, at or above 0; or NaN. */
  function order(first, second) {
    if (first instanceof Missing) fail(first.kind);
    if (isTextCell(first) && (second instanceof Missing || !isText(second))) notANumber(first);
    if (isTextCell(second) && !isText(first)) notANumber(second);
    const [a, b] = [plain(first), plain(second)];
    if ((isNumber(a) && isNumber(b)) || (isText(a) && isText(b))) return a < b ? -1 : a > b ? 1 : a <= b ? 0 : NaN;
    if (!Array.isArray(a) || a.constructor !== b?.constructor) fail();
    const index = a.findIndex((item, at) => at < b.length && !equal(item, b[at]));
    return index < 0 ? a.length - b.length : order(a[index], b[index]);
  }

  const SPOKEN = [
    [/(?<![^\s([=:,/])[-−](?=\d)/g, "minus"], [/\+(?= ?\d)|(?<=\d)\+|\+$|\+(?=\+)/g, "plus"], [/(?<=\d)\.(?=\d)/g, "point"],
    [/(?<=\d)[/⁄](?=\d)/g, "over"], [/<(?==? ?\d)|≤/g, "under"], [/>(?==? ?\d)|≥/g, "above"],
  ];
  const LETTERS = { "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "ß": "ss", "ς": "σ" };

  /** As rulepress/support/names.py makes ids. */
  function slug(name) {
    const apart = name.trim().normalize("NFKD").toLowerCase().replace(/[øłđæœıßς]/g, (letter) => LETTERS[letter]);
    const folded = apart.replace(/(?<=[a-z])[\u0300-\u036f]+|['’]/g, "").normalize("NFC");
    return SPOKEN.reduce((said, [sign, word]) => said.replace(sign, ` ${word} `), folded).match(/[\p{L}\p{N}\p{M}]+/gu)?.join("-") ?? "";
  }

  function holds(holder, item) {
    if (holder instanceof Row) return holder.table.spellings[slug(text(item))] === plain(item);
    const own = plain(holder);
    if (typeof own === "string") return !(item instanceof Missing) && isText(item) ? own.includes(plain(item)) : fail();
    if (own instanceof Map) return own.has(keyOf(item));
    const isNamed = (each) => holder.isList && isText(each) && slug(each.text) && slug(each.text) === slug(text(item));
    return items(own).some((each) => equal(each, item) || isNamed(each));
  }

  function sized(value) {
    const size = typeof value === "string" ? value.length : Array.isArray(value) ? 10 * value.length : 0;
    return size > LONGEST || (typeof value === "bigint" && (value >= LARGEST || value <= -LARGEST)) ? fail("limit") : value;
  }

  rulepress.engine = {
    Cell, Missing, Row, Tuple, LONGEST, fail, usable, plain, isNumber, isText, isTextCell, notANumber, isTrue, items, listed,
    text, keyOf, equal, order, slug, holds, sized,
  };
})();
