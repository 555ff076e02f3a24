title: A cost cause names a hypothetical ID
why: A cost cause never takes one, even inside a variation.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: [1, 5]
twin: format/17-variations/valid/hypothetical-ids-inside-a-variation
