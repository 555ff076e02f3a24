title: Kitchen Finks cast from the graveyard has both announced colours in its cost
why: The first old value may hold more than the announced payments, here the printed {1}.
requirements: [first-cost-has-payments]
rules: [601.2f]
expect: valid
replay:
- line: 51
  objects:
    '#1':
      paid: '{W}{G}{C}{C}'
      life_paid: 0
      symbols: ['{G/W} {G}', '{G/W} {W}']
      costs: ['{1}{G}{W}', '{2}{G}{W}']
