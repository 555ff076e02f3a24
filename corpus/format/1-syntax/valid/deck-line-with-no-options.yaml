title: A deck line names only its player
why: Both optional parts of a deck line may be left out.
requirements: [statement-syntax]
expect: valid
