title: An old life total ignores the previous life line
why: The keyframe's 15 has since become 12.
requirements: [old-values-match]
expect: invalid
lines: [27]
check: 10
twin: format/10-old-values/valid/life-changes-follow-each-other
