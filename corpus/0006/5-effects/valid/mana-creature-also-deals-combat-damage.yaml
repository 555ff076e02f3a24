title: Elves of Deep Shadow deals damage for mana and then in combat
why: The later damage comes from the same permanent but not from its mana ability, so its lines have other causes.
requirements: [mana-damage-cause, mana-damage-life-cause]
rules: [120.2b, 120.3a]
expect: valid
replay:
- line: 35
  life: {PlayerA: 19, PlayerB: 20}
- line: 39
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 19}
