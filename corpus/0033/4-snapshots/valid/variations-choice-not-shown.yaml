title: A snapshot ignores an announcement made in a variation
why: Only the main line's choices are replayed.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 36
  objects:
    '#1':
      symbols: ['{R/P} life']
      life_paid: 2
