title: Wall of Roots is given a counter as its whole cost
why: A cost may put a counter on, and needs no tap.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 31
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{G}'}
