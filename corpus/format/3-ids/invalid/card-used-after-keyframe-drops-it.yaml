title: A card is played after a keyframe left it out
why: A keyframe ends the objects that it does not list, even after a gap, when it is not compared.
requirements: [ids-are-live]
expect: invalid
lines: [26]
check: 3
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
