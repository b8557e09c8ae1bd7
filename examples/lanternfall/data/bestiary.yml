- name: Wick Moth
  icon: butterfly
  threat: 1/4
  grit: 1
  harm: 1d2
  haunts: [Cellars, Galleries]
  moves: {crawl: 10 ft, fly: 60 ft}
  description: >-
    It is as broad as a hand, and it lives on lamp oil. One is a nuisance. They do not come in ones.
  tricks:
    - name: Sip
      text: If nobody guards the lantern, it drinks a flask.

- name: Cellar Rat
  icon: rat
  threat: 1/2
  grit: 2
  harm: 1d3
  haunts: [Cellars, Cisterns]
  moves: {crawl: 40 ft, swim: 20 ft}
  description: >-
    It knows every way out, and will show one to whoever feeds it twice.
  tricks:
    - name: Gnaw
      text: On a failed test, it ruins a rope in your pack, and does no other harm.

- name: Dripling
  icon: slime
  threat: 1
  grit: 3
  harm: 1d6-1
  haunts: [Cisterns]
  moves: {crawl: 10 ft, swim: 50 ft}
  fears: [Kindle]
  description: >-
    A thing of cold water, about the size of a child. It hangs from the roof and waits for a flame
    to pass beneath.
  tricks:
    - name: Douse
      text: It drops on the lantern. Test Wits, or the light goes out.
    - name: Seep
      text: No door stops it, but a door slows it by one room.

- name: Tallow Hound
  icon: hound
  threat: 2
  grit: 5
  harm: 1d6+1
  haunts: [Cellars, Galleries]
  moves: {crawl: 60 ft}
  fears: [Still Air, Snuff]
  description: >-
    Chandlers once made them to guard their stores. The stores are long gone, and the hounds have
    been adding to themselves ever since.
  tricks:
    - name: Scent
      text: It always knows which delver carries the most oil.
    - name: Run
      text: Near a flame it softens, and can pour itself through a grating.

- name: Echo
  icon: ghost
  threat: 2
  grit: 1
  harm: 1d4
  haunts: [Galleries, The Deep Stair]
  moves: {fly: 90 ft}
  fears: [Still Air, Toll]
  description: >-
    It has no body, only the voice of the last person who got lost. It wants company.
  tricks:
    - name: Call
      text: |
        It cries for help from the wrong passage. Whoever fails a test of Nerve must choose:

        - follow the voice for one room, alone;
        - or stop their ears, and hear nothing until the next omen.

- name: Stair Warden
  icon: rock-golem
  threat: 4
  grit: 8
  harm: 2d6
  haunts: [The Deep Stair]
  moves: {crawl: 20 ft}
  fears: [Toll]
  description: >-
    A suit of mason's tools that counts those who go down, and lets one fewer come up.
  tricks:
    - name: Tally
      text: It asks how many you are. It attacks only if the answer is a lie.
    - name: Unbuild
      text: In place of doing harm, it takes away 1d6 of the steps behind you.

- name: The Unlit
  icon: hooded-figure
  threat: 8
  grit: 12
  harm: 3d6
  haunts: [Cisterns, The Deep Stair]
  moves: {crawl: 30 ft, swim: 30 ft}
  description: |
    Nobody has seen it, since it is only ever where the light is not.

    It comes when the last flask is empty. It cannot be fought for long, but it can be *paid*.
  tricks:
    - name: Bargain
      text: |
        It lets the party climb out, for a price.

        | d6 | It takes |
        |---|---|
        | 1-3 | The best thing in each pack |
        | 4-5 | One charm, which its owner forgets |
        | 6 | A name |
