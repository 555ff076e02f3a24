title: An ability whose text has several lines announces the second line's symbols
why: A text of more than one line does not say which cost applies, so it is not compared.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 47
  objects:
    '#5':
      symbols: ['{R/W} {R}', '{R/W} {W}', '{R/W} {R}']
      paid: '{W}{R}{R}'
