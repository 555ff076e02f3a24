title: A new copy on the battlefield has a pt and no creature type
why: A new copy on the battlefield may give a pt only when its types include creature or are unknown.
requirements: [battlefield-types]
expect: invalid
lines: [34]
check: 18
twin: format/18-types/valid/copy-on-the-battlefield-with-types
