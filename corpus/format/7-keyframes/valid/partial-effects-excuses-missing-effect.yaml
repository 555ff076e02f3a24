title: Partial effects excuses a missing effect
why: With effects in Partial, a live effect need not be listed.
requirements: [keyframe-matches-state]
expect: valid
