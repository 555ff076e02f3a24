title: An object entry stops after the word pt
why: The line needs a pt next.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/10-old-values/valid/old-pt-unknown
