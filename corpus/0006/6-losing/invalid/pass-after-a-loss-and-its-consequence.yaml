title: A player passes two lines after the pool has emptied
why: The rest of the step is closed to play, not only the line directly after the loss.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: invalid
lines: [35, 37]
twin: 0006/6-losing/valid/life-lost-after-the-pool-empties
