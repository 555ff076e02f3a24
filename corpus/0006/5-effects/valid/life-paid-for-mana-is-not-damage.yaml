title: Mana Confluence's life is a cost and needs no damage line
why: Life that stands before the colon is paid, so here the cost is the right cause and nothing deals damage.
requirements: [mana-damage-life-cause, mana-damage-recorded]
rules: ['119.3', '119.4', 120.3a]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#3': {life_paid: 1}
