title: Figure of Destiny's second ability announces three symbols
why: The announcements follow the ability's cost, not the single symbol printed on its source.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 47
  objects:
    '#5':
      symbols: ['{R/W} {R}', '{R/W} {W}', '{R/W} {R}']
      paid: '{W}{R}{R}'
