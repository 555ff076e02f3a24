title: Rhys is cast from the command zone for {G} and two more, with no announcement
why: No way of paying {G/W} comes to three mana, but one of them is among the three.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
expect: valid
replay:
- line: 39
  objects: {'#1': {paid: '{G}{C}{C}'}}
