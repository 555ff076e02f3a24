title: An object entry stops after its ID
why: The line needs more than an ID here.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/10-old-values/valid/old-pt-unknown
