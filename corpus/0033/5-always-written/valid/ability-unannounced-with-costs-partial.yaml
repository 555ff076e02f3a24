title: An ability announces nothing in a record with partial costs
why: The costs family waives announcements for abilities as well as spells.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 35
  objects:
    '#3':
      paid: '{R}'
      life_paid: 0
      symbols: []
