title: A keyframe has the second of two counts wrong
why: The comparison does not stop at the first counter.
requirements: [keyframe-matches-state]
expect: invalid
lines: [37]
check: 7
twin: format/7-keyframes/valid/one-kind-of-counter-changes-and-other-stays
