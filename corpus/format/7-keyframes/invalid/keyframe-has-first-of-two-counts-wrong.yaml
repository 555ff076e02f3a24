title: A keyframe has the first of two counts wrong
why: Every counter has to agree, not just one.
requirements: [keyframe-matches-state]
expect: invalid
lines: [37]
check: 7
twin: format/7-keyframes/valid/one-kind-of-counter-changes-and-other-stays
