title: A copy of Gut Shot shows the original's announcement
why: The copy takes the choice without a line of its own, and pays nothing for it.
requirements: [snapshot-repeats-announcements]
rules: [601.2b, '707.10']
expect: valid
replay:
- line: 62
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{R/P} life']
      life_paid: 2
    '#7':
      symbols: ['{R/P} life']
      paid: ''
      life_paid: 0
