title: A hidden card is identified a turn after it was drawn
why: A card stays hidden through moves and keyframes until its identify line.
requirements: [identify-hidden-only, object-names]
expect: valid
