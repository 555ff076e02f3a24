title: A whole game has four Phyrexian spells on the stack at once
why: From the opening hands to a concession, each snapshot carries both players' announcements as the stack grows and
  shrinks.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 80
  life: {PlayerA: 20, PlayerB: 20}
  objects:
    '#3':
      symbols: ['{R/W} {R}']
      paid: '{R}'
- line: 166
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 16, PlayerB: 18}
  objects:
    '#9':
      symbols: ['{R/P} life']
      life_paid: 2
    '#4':
      symbols: ['{G/P} life']
      life_paid: 2
    '#10':
      symbols: ['{U/P} {U}']
      paid: '{U}'
      life_paid: 0
    '#5':
      symbols: ['{U/P} life']
      paid: ''
      life_paid: 2
- line: 262
  life: {PlayerA: 16, PlayerB: 16}
  objects:
    '#19':
      symbols: ['{R/W} {W}']
      paid: '{W}'
      source: '#3'
