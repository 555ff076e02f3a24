title: A mana source's granted static ability deals damage as the mana is lost
why: The mana ability's window is still open, but its text does not say that it deals damage. The permanent itself may
  be the cause.
requirements: [mana-damage-cause]
rules: [120.2b]
expect: valid
replay:
- line: 35
  life: {PlayerA: 19}
  pools: {PlayerA: ''}
