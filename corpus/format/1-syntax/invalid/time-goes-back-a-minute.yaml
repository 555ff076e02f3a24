title: Time goes from 10:00 to 9:59
why: Times are compared by value; as text or by seconds alone this would be later.
requirements: [time-order]
expect: invalid
lines: [21]
check: 1
twin: format/1-syntax/valid/times-beyond-an-hour
