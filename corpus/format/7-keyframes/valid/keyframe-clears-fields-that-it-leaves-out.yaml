title: A keyframe clears the fields that it leaves out
why: Face, types, pt, tapped, attachment, goad and counters do not outlive an entry without them.
requirements: [keyframe-matches-state]
expect: valid
