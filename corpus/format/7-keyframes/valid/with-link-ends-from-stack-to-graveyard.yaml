title: A with link ends from stack to graveyard
why: Only the move to the battlefield spares the links to a spell.
requirements: [keyframe-matches-state]
expect: valid
