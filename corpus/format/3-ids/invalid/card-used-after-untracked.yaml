title: A card is revealed under its ID after it was untracked
why: An untracked line ends the ID. If the card is seen again, it takes a new one.
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/5-causes/valid/untracked-has-no-cause
