title: A keyframe lists only one player
why: The public validator compares the player entries that are there and asks for no others.
requirements: [keyframe-matches-state]
expect: undecided
question: Must every keyframe have a player entry for each of the two players, and which check does a keyframe with only
  one break?
