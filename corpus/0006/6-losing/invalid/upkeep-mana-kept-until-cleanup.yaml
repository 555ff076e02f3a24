title: Mana made in upkeep is kept until cleanup
why: An engine emptied pools only once a turn. The record shows it at the first step line, with the {G} still there.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
report: https://github.com/wingedsheep/argentum-engine/pull/1218
expect: invalid
lines: [31]
check: 11
twin: 0006/6-losing/valid/upkeep-mana-lost-as-upkeep-ends
