title: An ability announces one of three symbols in a record that omits costs
why: Omitting costs excuses an ability's missing announcements.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 46
  objects:
    '#5':
      symbols: ['{R/W} {W}']
      paid: '{W}{R}{R}'
