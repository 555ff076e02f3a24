title: An unknown verb of an object stands alone
why: With no cause after it, only the verb can be the fault.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/18-types/valid/creature-resolves-with-types-and-pt
