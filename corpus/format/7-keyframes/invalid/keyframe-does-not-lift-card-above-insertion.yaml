title: A keyframe does not lift a card above an insertion
why: A card counted from the bottom goes one further when a card enters below it.
requirements: [keyframe-matches-state]
expect: invalid
lines: [43]
check: 7
twin: format/7-keyframes/valid/card-put-second-lifts-bottom-cards-that-lie-above-it
