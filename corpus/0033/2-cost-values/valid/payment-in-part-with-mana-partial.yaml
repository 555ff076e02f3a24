title: Kitchen Finks shows two of its three mana in a record with partial mana
why: Mana that the source missed may complete the payment.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 44
  objects:
    '#1':
      paid: '{W}{G}'
      life_paid: 0
      symbols: ['{G/W} {G}', '{G/W} {W}']
