title: An event is one second earlier than the last
why: Time never decreases.
requirements: [time-order]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/times-beyond-an-hour
