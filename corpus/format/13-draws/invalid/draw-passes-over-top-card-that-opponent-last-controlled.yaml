title: A draw passes over a top card that the opponent last controlled
why: The top card binds the draws of its owner.
requirements: [draws-take-top-card]
expect: invalid
lines: [41]
check: 13
twin: format/13-draws/valid/stolen-card-put-on-its-owners-library-is-next-that-its-owner-draws
