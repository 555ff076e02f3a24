title: Tokens enter tapped and attacking
why: A token has a name or a question mark, entering details in their fixed order, and any number of source IDs.
requirements: [statement-syntax]
expect: valid
