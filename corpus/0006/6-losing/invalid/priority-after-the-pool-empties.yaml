title: A player gets priority after the pool has emptied
why: Nobody gets priority in a step that has ended. Partial mana and priority excuse missing lines, not misplaced ones.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: invalid
lines: [32, 33]
twin: 0006/6-losing/valid/loss-with-no-passes-recorded
