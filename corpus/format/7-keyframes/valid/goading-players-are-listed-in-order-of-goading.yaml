title: Goading players are listed in the order of goading
why: The later goad comes last, whichever player made it.
requirements: [keyframe-matches-state]
expect: valid
