title: A keyframe keeps a link to a card that has moved
why: The link ended when its object moved.
requirements: [keyframe-matches-state]
expect: invalid
lines: [40]
check: 7
twin: format/7-keyframes/valid/with-links-end-when-their-object-leaves-play
