title: Dryad Militant announces {G} and is paid with {C} through Chromatic Orrery
why: The pay line names the mana as it really is, and the Orrery explains why it differs from the announcement.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h, 609.4b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{C}{C}{C}{C}'}
  objects:
    '#1':
      paid: '{C}'
      symbols: ['{G/W} {G}']
