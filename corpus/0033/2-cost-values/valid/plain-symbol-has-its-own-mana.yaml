title: Rigo announces {W} twice and is paid {W}{W}{W}
why: The plain {W} and the two announced ones take three white mana.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
expect: valid
replay:
- line: 46
  objects:
    '#1': {paid: '{W}{W}{W}'}
