title: A snapshot changes a payment in a record with partial mana and priority
why: These waivers let lines be missing. A snapshot that is written is still compared.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [47]
check: 6
twin: 0033/4-snapshots/valid/dismember-life-then-black
