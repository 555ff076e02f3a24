title: A keyframe places a card that went to an unknown depth
why: A card that entered at bottom ? is not known to be the last.
requirements: [keyframe-matches-state]
expect: invalid
lines: [42]
check: 7
twin: format/7-keyframes/valid/card-put-somewhere-at-bottom-has-no-position
