title: A new line has no kind of object
why: The ID does not come straight after new.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/18-types/valid/hidden-card-on-the-battlefield
