title: Arbor Elf's ability is paid with a tap alone
why: An activation cost with no mana in it has a total of zero.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{G}'}
  objects:
    '#4': {paid: ''}
