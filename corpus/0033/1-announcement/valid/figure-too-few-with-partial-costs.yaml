title: An ability announces two of three symbols in a record with partial costs
why: Partial costs excuse an ability's missing announcement as omitted costs do.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 47
  objects:
    '#5':
      symbols: ['{R/W} {R}', '{R/W} {W}']
      paid: '{W}{R}{R}'
