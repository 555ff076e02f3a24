title: A land is played from hand twice
why: The first play line puts the card on the battlefield.
requirements: [moves-from-current-zone]
expect: invalid
lines: [28]
check: 9
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
