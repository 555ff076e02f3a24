title: A lethal Lightning Bolt ends the game with {R}{R} floating
why: Neither a resolution nor the end of the game empties the winner's pool.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 48
  pools: {PlayerA: '{R}{R}', PlayerB: ''}
  life: {PlayerA: 12, PlayerB: 0}
