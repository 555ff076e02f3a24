title: Birthing Pod's ability announced with {G} is paid with two mana
why: With no cost line, an ability owes the mana of its activation cost as announced.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 44
  pools: {PlayerA: '{C}'}
  objects:
    '#5':
      paid: '{G}{C}'
      life_paid: 0
      symbols: ['{G/P} {G}']
      costs: []
