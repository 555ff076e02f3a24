title: A trigger with no legal target leaves the stack
why: The cause rule:no-choice is one of the rules.
requirements: [statement-syntax]
expect: valid
