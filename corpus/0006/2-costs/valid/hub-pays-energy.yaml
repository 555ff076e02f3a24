title: Aether Hub pays one energy
why: Energy is paid on the player's counters line.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b, '107.14']
expect: valid
replay:
- line: 31
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{R}'}
      paid: ''
