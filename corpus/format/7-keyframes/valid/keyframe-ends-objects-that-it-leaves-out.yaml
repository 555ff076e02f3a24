title: A keyframe ends the objects that it leaves out
why: A card and an effect that are unlisted after a gap are not expected in the next keyframe.
requirements: [keyframe-matches-state]
expect: valid
