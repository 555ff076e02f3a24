title: An ability's source was never introduced
why: The source is looked up like any other object.
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/10-old-values/valid/current-types-unknown
