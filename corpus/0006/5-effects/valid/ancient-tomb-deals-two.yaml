title: Ancient Tomb deals 2 damage on one line
why: The amount follows the text, and the record needs no priority lines to show it.
requirements: [mana-damage-recorded, mana-damage-life-cause]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{C}{C}', PlayerB: ''}
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}{C}'}
      life_paid: 0
