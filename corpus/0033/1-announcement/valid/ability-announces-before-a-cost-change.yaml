title: Boros Reckoner's ability announces before Suppression Field taxes it
why: An ability's announcement precedes its first cost line.
requirements: [announcement-timing, announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 43
  objects:
    '#5':
      symbols: ['{R/W} {R}']
      costs: ['{R}', '{2}{R}']
      paid: '{R}{C}{C}'
