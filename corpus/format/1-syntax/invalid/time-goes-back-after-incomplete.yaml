title: The line after an incomplete line is earlier than it
why: A gap in the record does not excuse time running backwards.
requirements: [time-order]
expect: invalid
lines: [26]
check: 1
twin: format/16-endings/valid/concession-after-incomplete
