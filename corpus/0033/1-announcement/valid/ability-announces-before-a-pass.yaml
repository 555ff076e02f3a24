title: Boros Reckoner's ability announces before its controller passes
why: The announcement is in time although no priority line or payment follows it.
requirements: [announcement-timing, announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 31
  objects:
    '#2':
      symbols: ['{R/W} {W}']
      source: '#1'
