title: A land is tapped for mana after the pool has emptied
why: No mana is made in a step that has ended, even if it is then lost as well.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: invalid
lines: [33-36]
twin: 0006/6-losing/valid/pool-lost-on-several-lines
