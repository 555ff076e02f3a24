title: An ability announces one of three symbols in a record that omits costs
why: Announcements belong to the costs family, so omitting costs excuses too few of them for an ability, as it does none
  at all.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 46
  objects:
    '#5':
      symbols: ['{R/W} {W}']
      paid: '{W}{R}{R}'
