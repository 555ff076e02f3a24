title: Sowing Mycospawn's payment repeats its mana cost
why: A pay line names the mana that left the pool, so a generic number has no place in it.
requirements: [pay-event-form]
rules: ['106.4', '107.4']
expect: invalid
lines: [45]
check: 1
twin: 0006/4-spending/valid/talisman-pays-for-mycospawn
