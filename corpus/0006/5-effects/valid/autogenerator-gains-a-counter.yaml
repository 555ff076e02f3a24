title: Empowered Autogenerator puts a counter on itself before it adds mana
why: A counter that the text puts on is an effect of the mana ability, and may come before the mana.
requirements: [mana-effect-changes-state, mana-effect-has-cause]
rules: ['122.1', 605.3b]
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{R}{R}'}
