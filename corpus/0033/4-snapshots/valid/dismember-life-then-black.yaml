title: A snapshot repeats Dismember's two announcements and its target
why: The entry lists the choices as they were made, without the word choose.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 45
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{B/P} life', '{B/P} {B}']
      paid: '{B}{B}'
      life_paid: 2
