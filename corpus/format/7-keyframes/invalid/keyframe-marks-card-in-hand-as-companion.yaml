title: A keyframe marks a card in hand as a companion
why: The mark ended when the card moved.
requirements: [keyframe-matches-state]
expect: invalid
lines: [31]
check: 7
twin: format/7-keyframes/valid/companion-put-into-hand-loses-mark
