title: A keyframe says day and then night, at night
why: The public validator rejects it, while a reader that takes the last entry finds that it agrees.
requirements: [keyframe-matches-state]
expect: undecided
question: May a keyframe have both a day and a night entry, and which one counts?
