title: Kitchen Finks keeps its announced {G}{W} through two increases
why: Each line repeats the previous value exactly, here in the order of the announcements.
requirements: [announced-cost-chain, first-cost-matches-card]
rules: [601.2f]
expect: valid
replay:
- line: 57
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{W}{G}{C}{C}{C}'
      life_paid: 0
      symbols: ['{G/W} {G}', '{G/W} {W}']
      costs: ['{1}{G}{W}', '{2}{G}{W}', '{3}{G}{W}']
