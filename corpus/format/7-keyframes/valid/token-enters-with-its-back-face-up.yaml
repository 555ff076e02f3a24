title: A token enters with its back face up
why: The face on a new token line lasts to the keyframe.
requirements: [keyframe-matches-state]
expect: valid
