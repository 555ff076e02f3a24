title: A waiver of one game is used in the next
why: The first game's Partial tag and final incomplete line do not reach the second game.
requirements: [keyframe-matches-state]
expect: invalid
lines: [50]
check: 7
twin: format/7-keyframes/valid/each-game-has-its-own-first-keyframe
