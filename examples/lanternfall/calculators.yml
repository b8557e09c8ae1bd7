trip:
  title: Will the oil last?
  ask:
    callings: {from: callings, many: true, label: Who goes down, default: [chandler, sapper]}
    wits: {range: 0 to 12, default: 2, label: Their Wits in all}
    rooms: {range: 1 to 40, default: 5, label: Rooms to the prize}
  work_out:
    flasks:
      each: {calling: callings}
      formula: cell("callings", calling, "oil")
      hidden: yes
    oil: {formula: sum(flasks) + wits, label: Oil carried, unit: flasks}
    needed: {formula: rooms * 2, label: There and back, unit: flasks}
    spare: {formula: oil - needed, signed: yes}
  checks:
    - rule: spare >= 0
      field: rooms
      message: The lantern goes out with {{ needed - oil }} rooms still to climb.

room:
  title: The next room
  button: Open another door
  ask:
    haunt: {from: haunts}
  work_out:
    look: {text: "{{ cell('haunts', haunt, 'look') }}."}
    omen: roll("omens").omen
    creature: 'roll(rows("bestiary", where={"haunts": haunt}))'
    mood: {formula: 'grid("moods")', label: It is}
    find: rolled(roll("finds"))
    sneak: {formula: 'cell("tests", 0, "dark")', label: Chance to slip past unlit}

delver:
  title: Roll a delver
  makes: character
  work_out:
    name: roll("names").given ~ " " ~ roll("names").family
    calling: roll("callings").calling
    points:
      each: {point: range(3)}
      formula: roll(["brawn", "wits", "nerve"])
      hidden: yes
    brawn: points | select("eq", "brawn") | list | length
    wits: points | select("eq", "wits") | list | length
    nerve: points | select("eq", "nerve") | list | length
    gear: '[roll("gear").item]'
