title: One add line names both players
why: Mana for two players takes two lines.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [35]
check: 1
twin: 0006/3-adding/valid/yurlok-adds-for-both-players
