title: A player concedes after announcing Kitchen Finks and before paying
why: The game ends while the spell is being cast, so no payment is owed.
requirements: [announced-card-cost-paid]
rules: [104.3a, 601.2f, 601.2h]
expect: valid
replay:
- line: 45
  pools: {PlayerA: '{W}{G}{C}{C}'}
  objects:
    '#1':
      paid: ''
      life_paid: 0
      symbols: ['{G/W} {G}', '{G/W} {W}']
