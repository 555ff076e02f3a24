title: A token gets counters as soon as it is created
why: An object that has never moved nor been in a keyframe has 0 of every counter.
requirements: [old-values-match]
expect: valid
