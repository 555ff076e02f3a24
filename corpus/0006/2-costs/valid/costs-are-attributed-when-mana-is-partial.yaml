title: Mana Confluence's costs are both written when mana is partial
why: A waiver lets lines be absent. Those that are written count as usual.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{W}', PlayerB: ''}
  objects:
    '#2': {life_paid: 1}
