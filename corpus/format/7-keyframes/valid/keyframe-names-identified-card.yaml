title: A keyframe names an identified card
why: An identify line gives a hidden card its name; the other stays without one.
requirements: [keyframe-matches-state]
expect: valid
