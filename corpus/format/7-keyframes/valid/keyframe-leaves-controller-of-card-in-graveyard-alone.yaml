title: A stolen creature is listed in its owner's graveyard, and returns to the thief
why: Only on the battlefield does an entry's player become the controller, so the return needs no new control line.
requirements: [keyframe-matches-state]
expect: valid
