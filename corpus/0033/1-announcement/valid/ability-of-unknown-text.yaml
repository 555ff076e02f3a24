title: An ability of unknown text announces more symbols than its source prints
why: The source's printed cost never stands in for a missing ability text.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 47
  objects:
    '#5':
      symbols: ['{R/W} {R}', '{R/W} {W}', '{R/W} {R}']
      paid: '{W}{R}{R}'
