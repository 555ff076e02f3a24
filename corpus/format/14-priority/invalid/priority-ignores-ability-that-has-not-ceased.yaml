title: Priority ignores an ability that has not ceased
why: A resolved ability stays on the stack until its cease line.
requirements: [priority-shows-stack]
expect: invalid
lines: [33]
check: 14
twin: format/14-priority/valid/priority-has-no-snapshot-after-ability-ceases
