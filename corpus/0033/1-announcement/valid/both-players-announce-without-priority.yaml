title: A response announces directly after the first spell's payment
why: With no priority lines the two casts overlap, and one spell's target and payment do not make the other's announcement
  late.
requirements: [announcement-timing, announcements-match-card]
rules: [601.2b, 601.2c]
cards: [Gut Shot, Mutagenic Growth]
expect: valid
replay:
- line: 40
  life: {PlayerA: 18, PlayerB: 18}
  objects:
    '#1':
      symbols: ['{R/P} life']
      life_paid: 2
    '#2':
      symbols: ['{G/P} life']
      life_paid: 2
