title: A snapshot repeats two identical announcements and a generic one
why: Identical choices are each listed, and {2} stays {2} after other mana has paid it.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 47
  objects:
    '#1':
      symbols: ['{2/W} {W}', '{2/W} {W}', '{2/W} {2}']
      paid: '{W}{W}{C}{C}'
