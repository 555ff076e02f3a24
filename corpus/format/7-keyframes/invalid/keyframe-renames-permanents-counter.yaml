title: A keyframe renames a permanent's counter
why: An object's counters are matched by name.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/players-counter-at-zero-is-not-listed
