title: A hidden card is identified before a keyframe and again after it
why: A keyframe does not make an identified card hidden again.
requirements: [identify-hidden-only]
expect: invalid
lines: [35]
check: 15
twin: format/15-identify/valid/hidden-card-identified-after-a-move-and-a-keyframe
