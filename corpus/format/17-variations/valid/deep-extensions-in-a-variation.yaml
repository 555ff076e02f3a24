title: Extensions stand under a priority line and a stack line in a variation
why: An extension parses at the deepest levels too.
requirements: [variations-close, nesting]
expect: valid
