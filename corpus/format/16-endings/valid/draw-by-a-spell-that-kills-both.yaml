title: Both players fall to 0 life or less and the game is drawn
why: A life total of 0 ends nothing by itself; one game-draw line does.
requirements: [nothing-after-ending, result-follows-ending]
expect: valid
