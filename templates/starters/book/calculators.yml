# yaml-language-server: $schema=.schemas/calculators.json
blows:                        # {{ calculator("blows") }} puts it in a page
  title: How many hits?
  ask:
    weapon: {from: weapons}
    hit_points: {range: 1 to 50, default: 10}
  work_out:
    hits: ceil(hit_points / cell("weapons", weapon, "damage"))

door:                         # a calculator that rolls is a generator
  title: Open a door
  work_out:
    behind_it: roll("encounters").encounter
    gold: roll("2d6") * 5
