title: A pool of {R}{G}{G} loses only {R}{G}
why: Every colour is named, but one {G} is still there when the next step begins.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: invalid
lines: [37]
check: 11
twin: 0006/6-losing/valid/mixed-pool-lost-on-one-line
