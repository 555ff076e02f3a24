title: With links end when their object leaves play
why: Both cards linked to the destroyed permanent lose their links, with no line for it.
requirements: [keyframe-matches-state]
expect: valid
