title: An extension stands among keyframe entries
why: An extension may stand at any level, but the public validator ends the keyframe there.
requirements: [keyframe-matches-state]
expect: undecided
question: May an extension stand between the entries of a keyframe, and do the entries after it still belong to that keyframe?
