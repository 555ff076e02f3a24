title: An entering pt is none
why: Only a pt line or a keyframe may say none.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/18-types/valid/creature-land-played-with-pt
