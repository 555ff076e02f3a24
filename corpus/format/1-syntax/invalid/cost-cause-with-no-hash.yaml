title: A cost cause has no hash sign
why: An ID follows the colon.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: [1, 5]
twin: format/1-syntax/valid/mana-added-paid-and-lost
