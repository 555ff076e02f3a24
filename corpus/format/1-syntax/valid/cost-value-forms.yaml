title: Cost values hold snow, colorless, colored and two-digit generic symbols
why: A cost may have a generic part, other symbols, or both.
requirements: [statement-syntax]
expect: valid
