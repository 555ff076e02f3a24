title: A granted mana ability's Phyrexian symbol is paid with mana
why: Announced as mana, the symbol is paid on a pay line like any other.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '{R}{R}', PlayerB: ''}
  objects:
    '#5': {paid: '{G}', life_paid: 0}
