title: Omits library excuses a lost card
why: With library in Omits, a tracked card in a library need not be listed.
requirements: [keyframe-matches-state]
expect: valid
