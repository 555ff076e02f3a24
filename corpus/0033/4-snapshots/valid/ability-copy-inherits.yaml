title: A copy of an ability shows the original's announcement
why: An ability's copy takes its choices along with its kind, source and text.
requirements: [snapshot-repeats-announcements]
rules: [601.2b, '707.10']
expect: valid
replay:
- line: 57
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#4':
      symbols: ['{R/P} life']
      life_paid: 2
    '#7':
      symbols: ['{R/P} life']
      life_paid: 0
