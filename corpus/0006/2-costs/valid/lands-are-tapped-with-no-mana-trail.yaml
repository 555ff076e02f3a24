title: Lands are tapped by an unknown cause and no mana ability is written
why: Endstep's writer sees only the taps, and says so in Omits. There is no ability for them to be a cost of.
requirements: [mana-cost-has-cause, mana-ability-cost-recorded]
rules: [602.2b, 601.2h]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#3': {paid: ''}
