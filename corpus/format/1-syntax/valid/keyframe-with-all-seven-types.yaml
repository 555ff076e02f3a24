title: Permanents have all seven types
why: Types are written in alphabetical order, which is not the order of a printed type line.
requirements: [statement-syntax]
expect: valid
