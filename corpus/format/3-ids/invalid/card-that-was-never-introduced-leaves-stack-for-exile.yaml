title: A card that was never introduced leaves the stack for exile
why: The checks on such a line read the card's owner, name or face, and have to cope when there is no card.
requirements: [ids-are-live]
expect: invalid
lines: [32]
check: 3
twin: format/3-ids/valid/replacement-names-a-live-permanent
