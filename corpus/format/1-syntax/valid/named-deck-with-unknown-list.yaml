title: A deck has a name and an unknown list
why: Both optional parts of a deck line may stand together.
requirements: [statement-syntax]
expect: valid
