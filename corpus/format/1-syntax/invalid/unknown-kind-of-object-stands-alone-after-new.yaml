title: An unknown kind of object stands alone after new
why: With nothing after it, only the word itself can be the fault.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-known-result
