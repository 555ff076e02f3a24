title: An old life total is wrong though every family is omitted
why: No family waives the check of old values, not even damage or costs.
requirements: [old-values-match]
expect: invalid
lines: [27]
check: 10
twin: format/10-old-values/valid/life-changes-follow-each-other
