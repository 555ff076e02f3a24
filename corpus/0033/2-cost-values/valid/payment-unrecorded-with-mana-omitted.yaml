title: Dismember shows announcements and life but no mana in a record that omits mana
why: The amount of mana is not judged when the source never records mana.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 37
  life: {PlayerA: 16}
  objects:
    '#1':
      paid: ''
      life_paid: 4
      symbols: ['{B/P} life', '{B/P} life']
