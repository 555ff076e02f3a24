title: A card that was never introduced is put second from the top
why: The checks on such a line read the card's owner, name or face, and have to cope when there is no card.
requirements: [ids-are-live]
expect: invalid
lines: [21]
check: 3
twin: format/19-library-depth/valid/library-grows-from-nothing-before-first-keyframe
