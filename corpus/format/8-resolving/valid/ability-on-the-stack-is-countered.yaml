title: An ability on the stack is countered and then ceases
why: A countered line can name an ability, and does not end its ID.
requirements: [resolves-from-top]
expect: valid
