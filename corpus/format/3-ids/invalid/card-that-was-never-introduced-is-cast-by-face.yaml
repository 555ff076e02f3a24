title: A card that was never introduced is cast by a face
why: The checks on such a line read the card's owner, name or face, and have to cope when there is no card.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/6-snapshots/valid/snapshot-shows-half-that-was-cast
