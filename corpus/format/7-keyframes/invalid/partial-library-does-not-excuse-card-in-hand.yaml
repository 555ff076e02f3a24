title: Partial library does not excuse a card in hand
why: Objects in other zones are still compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [31]
check: 7
twin: format/7-keyframes/valid/partial-library-excuses-position
