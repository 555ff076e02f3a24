title: An ability's copy is created in exile
why: An ability is copied only on the stack.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/1-syntax/valid/copy-of-an-ability
