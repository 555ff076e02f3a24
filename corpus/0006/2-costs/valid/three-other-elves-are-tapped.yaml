title: Heritage Druid taps three other Elves
why: A cost that taps several creatures has a line for each.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 38
  objects:
    '#5':
      added:
      - {player: PlayerA, mana: '{G}{G}{G}'}
