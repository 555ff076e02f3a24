title: The second game's result is the first game's, against its own ending
why: The fault is on the Result tag of the game concerned.
requirements: [result-follows-ending]
expect: invalid
lines: [29]
check: 16
twin: format/2-result/valid/each-game-has-its-own-result
