title: 'A hypothetical ID is #h0'
why: 'Hypothetical IDs start at #h1.'
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/17-variations/valid/hypothetical-ids-inside-a-variation
