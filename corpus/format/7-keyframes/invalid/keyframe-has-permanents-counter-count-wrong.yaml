title: A keyframe has a permanent's counter count wrong
why: The count of an object's counter is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/players-counter-at-zero-is-not-listed
