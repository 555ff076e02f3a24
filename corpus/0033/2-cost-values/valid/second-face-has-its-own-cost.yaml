title: Desist starts at {4}{G}{W} under Thalia
why: The first old value comes from the face that is cast.
requirements: [first-cost-matches-card]
rules: [601.2f]
cards: [Cease // Desist]
expect: valid
replay:
- line: 59
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{W}{G}{C}{C}{C}{C}{C}'
      life_paid: 0
      symbols: ['{G/W} {G}', '{G/W} {W}']
      costs: ['{4}{G}{W}', '{5}{G}{W}']
