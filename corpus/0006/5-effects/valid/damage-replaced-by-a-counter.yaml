title: Delaying Shield replaces a painland's damage with a counter
why: A line with a replacement stands in the ability's window, so the damage line is not owed.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a, 614.1a]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 20}
