title: A keyframe entry counts counters of no kind
why: In an entry, the word counters needs a name as well as a count.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/saga-gets-a-lore-counter
