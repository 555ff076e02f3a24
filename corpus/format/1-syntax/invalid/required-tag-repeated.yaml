title: A required tag appears again after the twelfth
why: The repeat is a fault although it is in order among the further tags.
requirements: [tag-order]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
