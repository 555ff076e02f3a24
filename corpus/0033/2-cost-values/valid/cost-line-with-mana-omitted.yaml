title: Emptiness has announcements and a cost line in a record that omits mana
why: Cost values are recorded and checked even when no mana is.
requirements: [first-cost-has-payments]
rules: [601.2f]
expect: valid
replay:
- line: 41
  objects:
    '#1':
      paid: ''
      life_paid: 0
      symbols: ['{W/B} {W}', '{W/B} {W}']
      costs: ['{W}{W}', '{1}{W}{W}']
