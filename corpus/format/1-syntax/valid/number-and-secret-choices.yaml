title: One permanent chooses a number and another makes a secret choice
why: Zero is a number, and a hidden choice has no value.
requirements: [statement-syntax]
expect: valid
