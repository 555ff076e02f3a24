title: A snapshot shows X, an announcement and a target
why: An announcement takes its place among choices of other kinds.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 40
  objects:
    '#1':
      symbols: ['{B/P} life']
      paid: '{G}'
      life_paid: 2
