title: A game stops on a stack entry
why: The snapshot runs to the end of the body, and is right.
requirements: [game-has-ending]
expect: invalid
lines: [34]
check: 16
twin: format/16-endings/valid/record-stops-after-snapshot-and-priority-line
