title: A record in the style of MTGO's recorder kicks Burst Lightning
why: The choose cost line explains the payment, with no cost line and no waiver.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, 702.33a]
expect: valid
replay:
- line: 41
  objects:
    '#1':
      paid: '{R}{R}{R}{C}{C}'
      costs: []
