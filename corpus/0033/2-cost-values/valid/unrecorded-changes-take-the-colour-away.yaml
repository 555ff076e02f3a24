title: Slippery Bogle announces {G} and is paid {C}, with costs partial
why: Morophon takes off the {G} and Sphere of Resistance adds {1}, and neither has a cost line.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
expect: valid
replay:
- line: 40
  objects:
    '#1': {paid: '{C}'}
