title: The opponent's copy of Gut Shot keeps the announcement and changes the target
why: A new target replaces the inherited one and leaves the other choices alone.
requirements: [snapshot-repeats-announcements]
rules: [601.2b, '707.10']
expect: valid
replay:
- line: 67
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{R/P} life']
      life_paid: 2
    '#7':
      symbols: ['{R/P} life']
      paid: ''
      life_paid: 0
