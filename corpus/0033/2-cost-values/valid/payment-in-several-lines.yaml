title: Kitchen Finks is paid for one mana at a time
why: The amount paid is the sum of the spell's pay lines.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Kitchen Finks]
expect: valid
replay:
- line: 45
  pools: {PlayerA: '{W}{C}{C}'}
  objects:
    '#1': {paid: '{G}'}
- line: 48
  pools: {PlayerA: '{C}'}
  objects:
    '#1':
      paid: '{W}{G}{C}'
      life_paid: 0
      symbols: ['{G/W} {G}', '{G/W} {W}']
