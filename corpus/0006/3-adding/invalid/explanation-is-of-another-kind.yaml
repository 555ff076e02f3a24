title: A Forest adds {B} under Mycosynth Lattice
why: The Lattice changes how mana may be spent, not what is added.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest, Mycosynth Lattice]
expect: invalid
lines: [29-32]
twin: 0006/3-adding/valid/contamination-explains-black-mana
