title: Grove of the Burnwillows gives the opponent 1 life
why: A mana ability's effect may be a gain, for the other player, with no damage line.
requirements: [mana-effect-has-cause, mana-effect-changes-state]
rules: ['119.3']
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{R}', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 12}
- line: 46
  life: {PlayerA: 20, PlayerB: 9}
