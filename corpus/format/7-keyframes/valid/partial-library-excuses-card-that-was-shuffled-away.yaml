title: Partial library excuses a card that was shuffled away
why: An extra entry in a library is ignored.
requirements: [keyframe-matches-state]
expect: valid
