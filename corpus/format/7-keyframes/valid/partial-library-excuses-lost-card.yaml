title: Partial library excuses a lost card
why: With library in Partial, a tracked card in a library need not be listed.
requirements: [keyframe-matches-state]
expect: valid
