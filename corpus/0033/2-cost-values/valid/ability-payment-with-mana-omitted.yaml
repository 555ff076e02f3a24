title: Birthing Pod announces {G} and shows no mana in a record that omits mana
why: The mana family waives an ability's amount as it does a spell's.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 38
  objects:
    '#5':
      paid: ''
      life_paid: 0
      symbols: ['{G/P} {G}']
