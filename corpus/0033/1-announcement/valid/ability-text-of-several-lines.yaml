title: An ability whose text has several lines announces the second line's symbols
why: The announcements and the payment fit the second of the abilities in the text, which is enough.
requirements: [announcements-match-ability, announced-ability-cost-paid]
rules: [601.2b, 602.2b, 601.2f, 601.2h]
expect: valid
replay:
- line: 47
  objects:
    '#5':
      symbols: ['{R/W} {R}', '{R/W} {W}', '{R/W} {R}']
      paid: '{W}{R}{R}'
