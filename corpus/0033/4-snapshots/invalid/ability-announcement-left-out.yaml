title: A snapshot drops an activated ability's announcement
why: The symbol in the ability's text does not say how it is paid.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [36]
check: 6
twin: 0033/4-snapshots/valid/ability-entry
