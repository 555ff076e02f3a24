title: A permanent has the type sorcery
why: Only the seven permanent types are written.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/lands-played-with-each-option
