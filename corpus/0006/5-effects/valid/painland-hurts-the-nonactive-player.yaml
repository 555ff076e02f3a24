title: A painland damages its controller on the other player's turn
why: The damage goes to the ability's controller, whoever is active, and the life line starts from that player's total.
requirements: [mana-effect-changes-state, mana-damage-cause, mana-damage-life-cause, mana-damage-recorded]
rules: ['119.3', 120.2b, 120.3a]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '', PlayerB: '{R}'}
  life: {PlayerA: 20, PlayerB: 13}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerB, mana: '{R}'}
