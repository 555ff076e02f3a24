title: A painful mana source deals more damage by a static ability after both players pass
why: The mana ability's window has closed, so the second damage is not its own, and the permanent itself may be the cause.
requirements: [mana-damage-cause]
rules: [120.2b]
expect: valid
replay:
- line: 38
  life: {PlayerA: 18}
  pools: {PlayerA: ''}
