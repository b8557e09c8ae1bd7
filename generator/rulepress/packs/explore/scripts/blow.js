// The odds of one blow, and a blow rolled, as rules/explore/blow.py has them. It touches no page.
(() => {
  "use strict";

  const NEGLIGIBLE = 1e-13;

  function sumTo(total, first, second) {
    let chance = 0;
    for (let part = 0; part <= total; part++) chance += first[part] * second[total - part];
    return chance;
  }

  /** The chance of each total below `reach`, for one open die. */
  function oneDie({ sides, top_counts: top, opens_into: opens }, reach) {
    const plain = (total) => Number(total > 0 && total < sides);
    if (top === 0 && opens === 1) {
      return Float64Array.from({ length: reach }, (_, total) => plain(total) / (sides - 1));
    }
    // sums[n] is for n dice. A top face adds something, so each total depends on lower ones only.
    const sums = Array.from({ length: Math.max(1, opens) + 1 }, () => new Float64Array(reach));
    sums[0][0] = 1;
    for (let total = 0; total < reach; total++) {
      for (let n = 2; n < sums.length; n++) sums[n][total] = sumTo(total, sums[1], sums[n - 1]);
      sums[1][total] = (plain(total) + (total >= top ? sums[opens][total - top] : 0)) / sides;
    }
    return sums[1];
  }

  /** A function that gives the chance that so many dice reach a target. It caches the totals. */
  function diceOdds(die) {
    let totals = [null, []];
    return (count, target) => {
      if (target <= 0) return 1;
      if (target > totals[1].length) totals = [null, oneDie(die, 2 * target)];
      while (totals.length <= count) {
        const last = totals.at(-1);
        totals.push(last.map((_, total) => sumTo(total, last, totals[1])));
      }
      return Math.max(0, totals[count].subarray(0, target).reduce((left, p) => left - p, 1));
    };
  }

  /** `blow` is {attack, kill, parry, thresholds, wounds}, the last three being the target's. */
  function blowOdds(rules, blow) {
    const [attackOdds, killOdds] = [diceOdds(rules.die), diceOdds(rules.die)];
    const toHit = blow.parry - rules.wound_parry * blow.wounds - blow.attack;
    const toWound = blow.thresholds.map((t) => t - blow.kill - rules.wound_kill * blow.wounds);
    const hit = attackOdds(rules.attack_dice, toHit);
    let reached = toWound.map(() => 0);
    for (let extra = 0, unsettled = hit; unsettled; extra++) {
      const odds = toWound.map((need) => killOdds(rules.kill_dice + extra, need));
      const goesOn = rules.margin && odds.at(-1) < 1 - NEGLIGIBLE && unsettled > NEGLIGIBLE;
      const more = goesOn ? attackOdds(rules.attack_dice, toHit + (extra + 1) * rules.margin) : 0;
      reached = reached.map((chance, index) => chance + (unsettled - more) * odds[index]);
      unsettled = more;
    }
    return {
      toHit,
      hit,
      graze: Math.max(0, hit - reached[0]),
      wounds: reached.slice(1).map((higher, index) => Math.max(0, reached[index] - higher)),
      incapacitates: reached.at(-1),
    };
  }

  /** `face(sides)` rolls a plain die. `faces` lists every die rolled, in order. */
  function rollOpen(die, count, face) {
    const faces = [];
    let total = 0;
    for (let waiting = count; waiting > 0; waiting--) {
      faces.push(face(die.sides));
      const isTop = faces.at(-1) === die.sides;
      total += isTop ? die.top_counts : faces.at(-1);
      if (isTop) waiting += die.opens_into;
    }
    return { faces, total };
  }

  function rollBlow(rules, blow, face) {
    const attack = rollOpen(rules.die, rules.attack_dice, face);
    const parry = blow.parry - rules.wound_parry * blow.wounds;
    const spare = attack.total + blow.attack - parry;
    if (spare < 0) return { attack, parry };
    const extra = rules.margin ? Math.floor(spare / rules.margin) : 0;
    const kill = rollOpen(rules.die, rules.kill_dice + extra, face);
    const bonus = blow.kill + rules.wound_kill * blow.wounds;
    const threshold = blow.thresholds.filter((needed) => kill.total + bonus >= needed).length;
    return { attack, parry, extra, kill, bonus, threshold };
  }

  rulepress.explore = { ...rulepress.explore, blowOdds, rollOpen, rollBlow };
})();
