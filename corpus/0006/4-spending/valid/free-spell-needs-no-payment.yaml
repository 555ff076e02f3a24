title: Ornithopter is cast with mana floating and no pay line
why: A printed cost of {0} is paid with nothing.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 33
  objects:
    '#1': {paid: ''}
  pools: {PlayerA: '{G}'}
