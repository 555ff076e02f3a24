title: Partial library excuses a position
why: A listed card in a library is not compared either.
requirements: [keyframe-matches-state]
expect: valid
