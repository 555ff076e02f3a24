title: Mana Drain adds mana from the graveyard two steps after resolving
why: A resolved spell may be named only for the rest of the step in which it resolved.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [96]
twin: 0006/3-adding/valid/mana-drain-adds-in-later-step
