title: A keyframe gives a creature an unknown pt
why: A question mark counts as the pt that a creature needs.
requirements: [battlefield-types]
expect: valid
