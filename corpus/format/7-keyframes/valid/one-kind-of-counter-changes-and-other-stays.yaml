title: One kind of counter changes and the other stays
why: Each name has its own count.
requirements: [keyframe-matches-state]
expect: valid
