title: Turn 10 follows turn 7 after an incomplete line
why: The incomplete line may be anywhere since the last turn line, and numbers are compared by value.
requirements: [turn-numbers]
expect: valid
