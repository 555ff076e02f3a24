title: A land is played tapped with its back face up
why: A play line gives face, tapped and types.
requirements: [keyframe-matches-state]
expect: valid
