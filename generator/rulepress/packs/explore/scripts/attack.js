// Both sides' numbers in; the odds of a blow out, with dice to roll it.
rulepress.calculator("attack", ({ rules, example }) => {
  const { blowOdds, complete, rollBlow, rollOpen } = rulepress.explore;
  const BACKWARDS = "W5 cannot be below W1.";
  const score = (key, label) => ({ key, label, type: "number", value: example[key], min: -50, max: 99, step: 1 });
  const face = (sides) => 1 + Math.floor(Math.random() * sides);
  const blowOf = (values) => ({ ...values, thresholds: complete(values).thresholds });
  const points = (count) => `${count} wound point${count === 1 ? "" : "s"}`;

  function percent(chance) {
    const shown = (chance * 100).toFixed(1);
    return shown === "0.0" && chance > 1e-9 ? "<0.1%" : `${shown}%`;
  }

  function describeRoll({ faces, total }, bonus) {
    const { sides, top_counts: top } = rules.die;
    const dice = faces.map((shown) => (shown === sides && top !== sides ? `${top} (rolled ${sides})` : shown));
    const added = bonus === undefined ? "" : ` ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)} bonus`;
    return `${dice.join(" + ")}${added} = ${total + (bonus ?? 0)}`;
  }

  function harm(threshold) {
    if (threshold > rules.wound_points.length) return "W5, incapacitated";
    return threshold ? `W${threshold}, ${points(rules.wound_points[threshold - 1])}` : "no harm";
  }

  function describeBlow(values) {
    if (values.w1 > values.w5) return BACKWARDS;
    const { attack, parry, extra, kill, bonus, threshold } = rollBlow(rules, blowOf(values), face);
    const opening = `Attack roll ${describeRoll(attack, values.attack)}, against ${parry}:`;
    if (!kill) return `${opening} a miss.`;
    const hit = extra ? `a hit, with ${extra} extra ${extra === 1 ? "die" : "dice"}` : "a hit";
    return `${opening} ${hit}. Kill roll ${describeRoll(kill, bonus)}: ${harm(threshold)}.`;
  }

  return {
    fields: [
      ...[score("attack", "Your Attack"), score("kill", "Your Kill"), score("parry", "Foe’s Parry")],
      ...[score("w1", "Foe’s W1"), score("w5", "Foe’s W5")],
      { key: "wounds", label: "Foe’s wounds", type: "number", value: 0, min: 0, max: 99, step: 1 },
    ],
    compute(values) {
      if (values.w1 > values.w5) return { problems: [BACKWARDS] };
      const blow = blowOf(values);
      const odds = blowOdds(rules, blow);
      const chances = [...odds.wounds, odds.incapacitates];
      return {
        results: [
          { key: "hit", label: "Hits", value: percent(odds.hit), why: `the dice need ${odds.toHit}` },
          { key: "hurt", label: "Does harm", value: percent(Math.max(0, odds.hit - odds.graze)) },
          { key: "out", label: "Incapacitates", value: percent(odds.incapacitates) },
        ],
        table: {
          head: ["Result", "Threshold", "Chance"],
          rows: chances.map((chance, n) => [`W${n + 1}`, blow.thresholds[n], percent(chance)]),
        },
      };
    },
    actions: [
      { label: "Roll the blow", run: describeBlow },
      { label: "Roll one open die", run: () => `Open die: ${describeRoll(rollOpen(rules.die, 1, face))}.` },
    ],
  };
});
