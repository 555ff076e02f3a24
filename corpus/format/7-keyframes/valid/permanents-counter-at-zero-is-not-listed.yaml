title: A permanent's counter at zero is not listed
why: A count of 0 removes the counter.
requirements: [keyframe-matches-state]
expect: valid
