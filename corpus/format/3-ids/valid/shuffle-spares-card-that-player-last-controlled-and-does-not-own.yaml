title: A shuffle spares a card that the player last controlled and does not own
why: The card is in its owner's library.
requirements: [ids-are-live, keyframe-matches-state]
expect: valid
