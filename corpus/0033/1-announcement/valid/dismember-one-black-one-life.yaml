title: Dismember announces one symbol as {B} and the other as life
why: Each symbol has its own line, so two equal symbols can be paid in different ways.
requirements: [announcement-form, symbol-payment, announcement-timing, announcements-match-card]
rules: [601.2b, 601.2c, 107.4f]
cards: [Dismember]
expect: valid
replay:
- line: 45
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{B/P} {B}', '{B/P} life']
      paid: '{U}{B}'
      life_paid: 2
