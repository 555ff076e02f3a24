title: A card stays in the other player's hand after a keyframe put it there
why: The rest of a keyframe becomes the state, but an owner does not, so the next keyframe disagrees.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/card-is-back-with-its-owner-after-a-keyframe-gave-it-away
