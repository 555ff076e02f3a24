title: A painland's colourless ability deals no damage
why: The damage belongs to the land's other ability, so this one owes no damage line.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 20}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}'}
