title: Lion's Eye Diamond is used with no cards in hand
why: Discarding an empty hand pays the cost and leaves no line.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 30
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{U}{U}{U}'}
