title: Millikin's ability uses the stack because its cost mills
why: The effect only adds mana, but the cost takes a card from the library, so the kind is activated.
requirements: [mana-ability-kind]
rules: [605.1a]
report: https://github.com/Card-Forge/forge/pull/11778
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{C}'}
