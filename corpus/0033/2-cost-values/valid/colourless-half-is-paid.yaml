title: Ulalek announces {C} once and {U}, {B}, {R} and {G} for the rest
why: An announced {C} is paid with colourless mana.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
expect: valid
replay:
- line: 44
  objects:
    '#1': {paid: '{U}{B}{R}{G}{C}'}
  pools: {PlayerA: '{W}'}
