title: A keyframe clears links, adventures and positions
why: With, adventure, position and companion do not outlive an entry without them.
requirements: [keyframe-matches-state]
expect: valid
