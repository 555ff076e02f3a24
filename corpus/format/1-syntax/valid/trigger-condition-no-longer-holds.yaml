title: A trigger whose condition no longer holds leaves the stack
why: The cause rule:intervening-if is one of the rules.
requirements: [statement-syntax]
expect: valid
