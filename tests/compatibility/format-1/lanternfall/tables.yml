rules:
  caption: The numbers of the game

callings:
  caption: Callings
  columns:
    oil: {unit: flasks}

ranks:
  caption: Ranks

gear:
  caption: Gear
  columns:
    use: {label: Bonus, signed: true}
    price: {formula: use * 4 - slots, unit: pence}
  checks:
    - rule: use == slots + 1
      message: an item's bonus is one more than its slots

omens:
  caption: Omens
  roll: 2d6

tests:
  caption: The chance to pass a test
  range: {bonus: -1 to 4}
  columns:
    bonus: {signed: true}
    lit:
      formula: odds("2d6 >= " ~ (cell("rules", "target", "value") - bonus))
      percent: true
    dark:
      formula: odds("3d6kl2 >= " ~ (cell("rules", "target", "value") - bonus))
      percent: true
