// Work a calculator out for one set of fields, as rulepress/compute/calculators/calculation.py does.
(() => {
  "use strict";
  const { engine, label, language } = rulepress;
  const { Cell, Missing, Row, Evaluator, fail, plain, isNumber, text, slug, readCell, showNumber } = engine;
  const [MOST_STEPS, DEEPEST, LONGEST_INPUT] = [1e5, 100, 20000];
  // The value of what has failed, and has been reported.
  const FAILED = Symbol("failed");
  const asList = (value) => [value || []].flat();
  const isMapping = (value) => value?.constructor === Object;

  /** Random numbers that follow from a text: see Chance in rulepress/formulas/rolling.py. */
  function chance(seed) {
    let state = new TextEncoder().encode(seed).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
    return function below(count) {
      let bits = (state = (state + 0x6d2b79f5) | 0);
      bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
      bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
      const number = (bits ^ (bits >>> 14)) >>> 0;
      return number < 2 ** 32 - (2 ** 32 % count) ? number % count : below(count);
    };
  }

  /** A list's item in the reader's language, if it is the original's name for a row. */
  function translated(input, item) {
    if (Array.isArray(item)) return item.map((each) => translated(input, each));
    if (typeof item?.name === "string") return { ...item, name: translated(input, item.name) };
    return (typeof item === "string" && input.options?.find(([, , original]) => original && slug(original) === slug(item))?.[1]) || item;
  }

  /** A character keeps a row's name in the original's words, which every language knows. */
  const untranslated = ({ options }, text) => options?.find(([, name]) => name === text)?.[2] ?? text;

  /** The [id, name] of the choice that has this id or name. A translation adds the original's name. */
  function optionOf({ options = [] }, typed) {
    const wanted = slug(typed);
    return options.find(([id]) => id === typed) ?? options.find(([id, ...names]) => wanted && (wanted === id || names.map(slug).includes(wanted)));
  }

  function typedValue(value) {
    if (isMapping(value)) return new Map(Object.entries(value).map(([key, item]) => [key, typedValue(item)]));
    if (Array.isArray(value)) return value.map(typedValue);
    const cell = typeof value === "string" && readCell(value);
    return cell && cell.number !== null ? Object.assign(cell, { shown: language.number(cell.text) }) : value;
  }

  /** Files and links hold plain notation, so that comes first; 1,5 is no number in it. */
  const typedNumber = (typed) => readCell(typed).number ?? readCell(typed.replace(language.decimal, ".")).number;

  function readNumber({ label: field, low, high, step }, typed) {
    const number = typedNumber(typed);
    const steps = step ? (Number(number) - (low ?? 0)) / step : 0;
    if (number !== null && !(number < low || number > high) && Math.abs(steps - Math.round(steps)) < 1e-9) return engine.formatted(number).number;
    const range = low === undefined ? "" : ` ${label("range_between", { min: showNumber(low), max: showNumber(high) })}`;
    return fail("input", { message: label(step === 1 ? "needs_whole_number" : step ? "needs_steps" : "needs_number", { field, range, step: language.number(String(step)) }) });
  }

  function readInput(input, typed) {
    const { kind, takes, label: field } = input;
    const refuse = (key, values) => fail("input", { message: label(key, { field, ...values }) });
    const one = (name) => optionOf(input, name)?.[0] ?? refuse(name ? "choice_gone" : "needs_choice", { name: name.slice(0, 60) });
    const several = (names) => asList(names).filter(Boolean).map(String).flatMap((name) => (optionOf(input, name) ? [name] : name.split(/,| \+ /)))
      .map((name) => name.trim()).filter(Boolean).map(one).filter((id, at, ids) => takes !== "many" || ids.indexOf(id) === at);
    if (JSON.stringify(typed).length > LONGEST_INPUT) refuse("input_too_long");
    if (takes !== "one") return takes === "groups" ? asList(typed).map(several).filter((group) => group.length) : several(typed);
    if (kind === "list") return asList(typed).filter(Boolean).map(typedValue);
    const own = typeof typed === "string" ? typed.trim() : input.is_read ? refuse("needs_one_value") : "";
    if (kind === "yes-no") return language.isYes(own);
    if (kind === "text" || kind === "notes" || (!own && (input.optional || !(kind === "number" || input.options)))) return new Cell({ text: own });
    return kind === "choice" ? one(own) : readNumber(input, own);
  }

  /** The value in its result's format. */
  function settled(value, result) {
    const hasFormat = ({ unit, signed, percent, decimals }) => unit || signed || percent || decimals !== undefined;
    const number = (own, format) => (typeof own === "boolean" || !isNumber(own) ? own
      : typeof own === "number" || hasFormat(format) ? engine.formatted(plain(own), format) : own.faces ? own.number : own);
    const formatted = (own) => (result.columns && own instanceof Map
      ? new Map(result.columns.filter(({ hidden }) => !hidden).map((column) => [column.key, number(own.get(column.key), column)])) : number(own, result));
    if (Array.isArray(value)) return result.columns || hasFormat(result) ? [...value].map(formatted) : value;
    return typeof value === "string" ? new Cell({ text: value }) : formatted(value);
  }

  /** The value as a reader sees it: text, in lists and mappings. A sheet has a row's name alone. */
  function shown(value, isOnSheet) {
    const inner = (item) => shown(item, isOnSheet);
    if (value instanceof Row) return isOnSheet ? text(value) : value.table.readOut(value.index);
    if (value instanceof Map) return Object.fromEntries([...value].map(([key, item]) => [text(key), inner(item)]));
    if (Array.isArray(value) || value?.isList) return [...plain(value)].map(inner);
    if (typeof value === "boolean") return label(value ? "yes" : "no");
    return value === null || value instanceof Missing ? "" : !(value instanceof Cell) && isNumber(value) ? showNumber(value) : text(value);
  }

  const fieldOf = (input, fields) => (input.path ?? [input.key]).reduce((holder, step) => (isMapping(holder) && Object.hasOwn(holder, step) ? holder[step] : undefined), fields);

  /** `seeds` has the seed under "", and that of each result that is kept under its name. */
  function calculate({ inputs, results, checks, tables }, fields, seeds = {}) {
    const [given, values, why, faults, frames] = [new Map(), new Map(), new Map(), [], []];
    const byName = new Map(results.map((result) => [result.name, result]));
    let depth = 0;

    function deeper(work) {
      if (depth >= DEEPEST) fail("limit");
      depth++;
      try {
        return work();
      } finally {
        depth--;
      }
    }

    /** With dice and a budget of its own. A blank among its numbers makes it blank. */
    function attempt(tree, name, field, result) {
      frames.push({ steps: 0, below: chance(`${seeds[name] ?? seeds[""] ?? ""} ${name}`) });
      try {
        const seen = new Map();
        const value = deeper(() => new Evaluator(run, new Map(), seen).result(tree));
        if (result) why.set(name, engine.working(tree, seen));
        return result ? settled(value, result) : value;
      } catch (error) {
        if (error.isBlank) return null;
        if (error !== FAILED) faults.push({ kind: error.kind ?? (error instanceof RangeError ? "limit" : "value"), field });
        return FAILED;
      } finally {
        frames.pop();
      }
    }

    function valueOf(result) {
      if (!values.has(result.name)) values.set(result.name, attempt(result.tree, result.name, result.key, result));
      return values.get(result.name);
    }

    const run = {
      step: () => ++frames.at(-1).steps > MOST_STEPS && fail("limit"),
      below: (count) => frames.at(-1).below(count),
      name(name) {
        const key = name.replace(/^field /, "");
        const result = !given.has(key) && byName.get(name);
        if (given.get(key) === FAILED || (result && (valueOf(result) === FAILED || (valueOf(result) === null && result.is_step)))) throw FAILED;
        if (result) return valueOf(result) ?? new Cell({ text: "" });
        const value = key === name ? given.get(key) : typedValue(fieldOf({ key }, fields));
        return value === undefined || value === null ? new Missing("name") : key !== name && typeof value === "string" ? new Cell({ text: value }) : value;
      },
    };
    run.functions = { ...engine.functions, ...engine.tableFunctions(tables, run) };
    for (const { name, parameters, tree } of results.filter((result) => result.parameters)) {
      run.functions[name] = ["*", (named, ...args) => (args.length !== parameters.length || Object.keys(named).length ? fail()
        : deeper(() => new Evaluator(run, new Map(args.map((value, at) => [parameters[at], value]))).result(tree)))];
    }

    for (const input of inputs) {
      try {
        given.set(input.key, readInput(input, fieldOf(input, fields) ?? input.default));
      } catch ({ message }) {
        given.set(input.key, FAILED);
        faults.push({ kind: "input", field: input.key, message });
      }
    }
    for (const [number, { tree, field, stops }] of checks.entries()) {
      const messages = attempt(tree, `check ${number}`, field);
      if (Array.isArray(messages)) faults.push(...messages.map((message) => ({ kind: "check", field, message, stops })));
    }
    const own = faults.some(({ stops }) => stops) ? [] : results.filter((result) => result.is_own && !result.parameters);
    const worked = own.map((result) => [result.key, { ...result, failed: valueOf(result) === FAILED, value: valueOf(result) === FAILED ? null : valueOf(result) }]);
    for (const [, result] of worked) {
      const said = result.why && result.value !== null ? attempt(result.why, result.name, result.name) : why.get(result.name);
      result.working = typeof said === "string" && !result.failed ? said : "";
    }
    return { inputs: given, results: new Map(worked), faults };
  }

  Object.assign(engine, { calculate, shown, typedNumber, optionOf, translated, untranslated, fieldOf, asList, isMapping });
})();
