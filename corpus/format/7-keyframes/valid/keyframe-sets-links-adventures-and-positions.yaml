title: A keyframe sets links, adventures and positions
why: Zone, with, adventure and position are taken from the entries.
requirements: [keyframe-matches-state]
expect: valid
