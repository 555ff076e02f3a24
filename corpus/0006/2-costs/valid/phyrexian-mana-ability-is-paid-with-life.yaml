title: A granted mana ability's Phyrexian symbol is paid with life
why: Announced as life, the cost's only symbol needs no pay line.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{R}{R}', PlayerB: ''}
  objects:
    '#3': {paid: '', life_paid: 2}
