title: A planeswalker's old loyalty is 1 too high
why: The keyframe gave it 9 loyalty counters.
requirements: [old-values-match]
expect: invalid
lines: [28]
check: 10
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
