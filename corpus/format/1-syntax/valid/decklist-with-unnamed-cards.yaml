title: A decklist has named cards and cards known only by a source ID
why: Main and side entries take a name, or a question mark and one source ID.
requirements: [statement-syntax, nesting]
expect: valid
