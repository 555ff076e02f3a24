title: A game stops on a priority line
why: There is no next line in which to look for a snapshot.
requirements: [game-has-ending]
expect: invalid
lines: [29]
check: 16
twin: format/16-endings/valid/record-stops-after-snapshot-and-priority-line
