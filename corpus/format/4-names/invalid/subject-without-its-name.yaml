title: A named card is an event's subject by its ID alone
why: An object that has a name is always written with it.
requirements: [object-names]
expect: invalid
lines: [27]
check: 4
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
