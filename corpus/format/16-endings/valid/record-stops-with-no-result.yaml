title: A record stops at an incomplete line with no result
why: A last incomplete line stands in for an ending.
requirements: [game-has-ending]
expect: valid
