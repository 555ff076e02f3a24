title: A snapshot shows a split card's face and its announcement
why: The face stands before the controller, and the announcement after.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 38
  objects:
    '#1':
      symbols: ['{R/W} {W}']
      paid: '{W}'
