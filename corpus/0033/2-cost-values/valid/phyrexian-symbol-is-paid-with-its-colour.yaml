title: Porcelain Legionnaire announces {W} and is paid with it
why: A Phyrexian symbol that is announced as mana needs that colour.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h, 107.4f]
expect: valid
replay:
- line: 40
  objects:
    '#1': {paid: '{W}{C}{C}', life_paid: 0}
