title: Creatures pay the announced white of a spell that is cast from exile
why: The total cost is unknown, so as much mana as was announced does not show that the mana was for those symbols.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h, 702.51a]
expect: valid
replay:
- line: 43
  objects:
    '#5': {paid: '{C}{C}'}
