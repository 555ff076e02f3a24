title: A deck line stands between two turns
why: A deck cannot be added once play has begun.
requirements: [section-order]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/turns-one-two-three
