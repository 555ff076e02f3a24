title: Wild Growth is the cause of its trigger's mana
why: An Aura is a permanent too; having no cost does not let its ability be bypassed.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [33]
twin: 0006/3-adding/valid/wild-growth-adds-for-lands-controller
