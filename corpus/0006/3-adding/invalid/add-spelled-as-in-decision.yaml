title: An add line uses the verb adds
why: The decision's illustration has this spelling, but the format's keyword is add.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [30]
check: 1
twin: 0006/3-adding/valid/forest-adds-green
