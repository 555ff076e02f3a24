title: A permanent keeps its old name after it becomes a copy
why: A become-copy line gives the object the other object's name.
requirements: [object-names]
expect: invalid
lines: [30]
check: 4
twin: format/4-names/valid/copy-name-ends-off-the-battlefield
