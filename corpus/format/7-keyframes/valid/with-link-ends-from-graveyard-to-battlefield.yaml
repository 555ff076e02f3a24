title: A with link ends from graveyard to battlefield
why: Only a move from the stack spares the links to a card that enters the battlefield.
requirements: [keyframe-matches-state]
expect: valid
