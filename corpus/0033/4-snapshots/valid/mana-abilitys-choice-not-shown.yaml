title: A snapshot leaves out the announcement of a filter land used in mid-cast
why: The mana ability has no entry, and its choice does not pass to the spell.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{W}', PlayerB: ''}
  objects:
    '#1':
      symbols: ['{W/U} {W}']
      paid: '{W}'
    '#5':
      symbols: ['{W/U} {U}']
      paid: '{U}'
