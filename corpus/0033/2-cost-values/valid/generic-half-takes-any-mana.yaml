title: Flame Javelin announces {R} once and {2} twice, and is paid mostly in green
why: The generic half of a symbol asks for no colour.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
expect: valid
replay:
- line: 48
  objects:
    '#1': {paid: '{R}{G}{G}{G}{G}'}
