title: A keyframe lists an emblem
why: An emblem is in the command zone, with its controller and its text.
requirements: [keyframe-matches-state]
expect: valid
