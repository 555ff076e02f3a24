title: A stolen creature goes to its owner's hand
why: In hand the player is the owner, whoever controlled the card.
requirements: [keyframe-matches-state]
expect: valid
