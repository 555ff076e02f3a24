title: Spectral Procession is paid four mana with no announcement
why: Where costs are omitted, each {2/W} may be one mana or two, and here they differ.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 44
  objects: {'#1': {paid: '{W}{W}{C}{C}'}}
