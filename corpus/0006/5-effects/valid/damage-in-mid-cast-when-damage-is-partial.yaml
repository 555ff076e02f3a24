title: A Talisman's damage is written during a cast when damage is partial
why: The damage belongs to the mana ability, so the spell is paid no life.
requirements: [mana-damage-cause]
rules: [120.2b]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2': {life_paid: 0, paid: '{G}'}
