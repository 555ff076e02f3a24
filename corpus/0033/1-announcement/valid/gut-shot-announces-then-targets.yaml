title: Gut Shot announces between its cast and its target
why: The announcement follows the cast and comes before the target and the payment.
requirements: [announcement-timing, announcements-match-card]
rules: [601.2b, 601.2c]
cards: [Gut Shot]
expect: valid
replay:
- line: 31
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{R/P} life']
      paid: ''
      life_paid: 2
