title: A negative power has a leading zero
why: A minus sign does not hide a leading zero in a power.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/negative-life-and-power
