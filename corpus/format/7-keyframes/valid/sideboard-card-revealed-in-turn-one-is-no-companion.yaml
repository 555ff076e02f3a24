title: A sideboard card revealed in turn one is no companion
why: The reveal comes too late.
requirements: [keyframe-matches-state]
expect: valid
