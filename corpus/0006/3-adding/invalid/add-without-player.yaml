title: An add line has no player
why: The player is written even when it is the ability's controller.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [30]
check: 1
twin: 0006/3-adding/valid/forest-adds-green
