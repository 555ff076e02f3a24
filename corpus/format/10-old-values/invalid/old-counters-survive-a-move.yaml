title: An old counter count is from before the object moved
why: The permanent lost its counter when it left the battlefield.
requirements: [old-values-match]
expect: invalid
lines: [29]
check: 10
twin: format/10-old-values/valid/permanent-returns-as-new
