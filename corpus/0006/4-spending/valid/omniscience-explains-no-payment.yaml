title: Air Elemental is cast with no payment and no choice of cost under Omniscience
why: Where costs are omitted, a held card explains even a spell that is not paid for at all.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, '118.9']
expect: valid
replay:
- line: 31
  objects:
    '#1': {paid: ''}
