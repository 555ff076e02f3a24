title: A snapshot shows an announcement whose line fell in a gap
why: After an incomplete line, snapshots are not compared until the next keyframe.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 32
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1': {life_paid: 2}
