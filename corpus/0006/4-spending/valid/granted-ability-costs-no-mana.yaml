title: Azorius Signet taps for Galazeth Prismari's mana under its own printed text
why: The {1} in the text belongs to an ability that was not used.
requirements: [pay-total]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 32
  objects:
    '#3': {paid: ''}
  pools: {PlayerA: '{R}'}
