title: A keyframe lists a card first seen in play
why: A new card takes face, tapped and types from its line, and its owner controls it.
requirements: [keyframe-matches-state]
expect: valid
