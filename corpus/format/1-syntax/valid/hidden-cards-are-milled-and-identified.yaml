title: Hidden cards are milled and identified
why: An identify line takes a name or a question mark, a printing and any number of source IDs.
requirements: [statement-syntax]
expect: valid
