title: A new copy on the battlefield has no types
why: A new copy on the battlefield must give the object's types, if only as a question mark.
requirements: [battlefield-types]
expect: invalid
lines: [34]
check: 18
twin: format/18-types/valid/copy-on-the-battlefield-with-types
