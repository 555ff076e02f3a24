title: A keyframe gives permanents new values
why: Face, types, pt, tapped, attachment, goad, counters and controller are all taken from the entries.
requirements: [keyframe-matches-state]
expect: valid
