title: A cast line's cause names an ID that no line introduces
why: An optional cause must exist when it is written.
requirements: [cause-exists]
expect: invalid
lines: [34]
check: 5
twin: format/5-causes/valid/cast-caused-by-an-ability
