title: Llanowar Elves is paid {R} under the opponent's Mycosynth Lattice
why: The pay line names the mana as it is, and a held card lets it be spent as green.
requirements: [pay-colors]
rules: ['107.4', 601.2h, 609.4b]
expect: valid
replay:
- line: 36
  objects:
    '#1': {paid: '{R}'}
