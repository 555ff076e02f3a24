title: An ability's copy has no zone
why: The words in stack are optional for an ability but not for its copy.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/1-syntax/valid/copy-of-an-ability
