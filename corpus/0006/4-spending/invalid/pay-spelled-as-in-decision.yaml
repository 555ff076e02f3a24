title: A pay line uses the verb pays
why: The decision's illustration has this spelling, but the format's keyword is pay.
requirements: [pay-event-form]
rules: ['106.4', '107.4']
expect: invalid
lines: [45]
check: 1
twin: 0006/4-spending/valid/talisman-pays-for-mycospawn
