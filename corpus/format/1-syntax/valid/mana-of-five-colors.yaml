title: One mana token holds all five colors
why: Each colored symbol is mana, and a restriction may be a question mark.
requirements: [statement-syntax]
expect: valid
