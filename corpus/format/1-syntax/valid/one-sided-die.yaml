title: A roll uses a die with one side
why: The smallest die that the grammar allows is d1.
requirements: [statement-syntax]
expect: valid
