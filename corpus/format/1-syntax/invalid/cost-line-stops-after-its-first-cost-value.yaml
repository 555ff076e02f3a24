title: A cost line stops after its first cost value
why: The line needs an arrow next.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/10-old-values/valid/each-spell-has-its-own-chain
