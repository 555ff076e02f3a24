title: Turn 8 follows turn 7 after an incomplete line
why: An incomplete line allows a gap but does not demand one.
requirements: [turn-numbers]
expect: valid
