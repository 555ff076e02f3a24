title: A snapshot repeats an activated ability's announcement
why: An ability's entry carries its choices as a spell's does.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 35
  objects:
    '#3':
      symbols: ['{R/W} {W}']
      paid: '{W}'
      source: '#1'
