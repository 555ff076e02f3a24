title: Omits effects excuses a missing effect
why: With effects in Omits, a live effect need not be listed.
requirements: [keyframe-matches-state]
expect: valid
