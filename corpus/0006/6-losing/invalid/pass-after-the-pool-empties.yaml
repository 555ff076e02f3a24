title: A player passes after the other's pool has emptied
why: The step ends only once both players have passed, so the loss cannot come before the last pass.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: invalid
lines: [33, 34]
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
