title: Oasis Ritualist is exerted, which no line shows
why: The format has no statement for this part of the cost, so none can be required.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 30
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{U}{U}'}
