title: A copy of an ability resolves before the original
why: A copied ability goes on top of the stack, as a copied spell does.
requirements: [resolves-from-top]
expect: valid
