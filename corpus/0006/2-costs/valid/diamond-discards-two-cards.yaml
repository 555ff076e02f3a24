title: Lion's Eye Diamond discards a hand of two
why: Each card of the hand has a line caused by the cost.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 36
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{R}{R}{R}'}
