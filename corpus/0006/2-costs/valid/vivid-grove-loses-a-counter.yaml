title: Vivid Grove is tapped and loses a charge counter, both as costs
why: Each part of the cost has its own line.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 31
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{U}'}
