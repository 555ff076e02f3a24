title: One of Sol Ring's two mana is spent and the other is lost
why: The line names what is left after payments, not what was added.
requirements: [unspent-mana-is-lost, lose-only-unspent, lose-at-step-end]
rules: ['106.4', '500.5', 703.4q]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '{C}', PlayerB: ''}
- line: 42
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#3': {paid: '{G}{C}'}
    '#5':
      added:
      - {player: PlayerA, mana: '{C}{C}'}
