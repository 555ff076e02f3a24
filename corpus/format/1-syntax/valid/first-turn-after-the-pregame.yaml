title: Turn 1 follows the pregame
why: With no incomplete line before it, the first turn is number 1.
requirements: [turn-numbers, section-order, time-order]
expect: valid
