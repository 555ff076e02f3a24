title: The perspective is the second player's
why: Either player may be the one whose view is recorded.
requirements: [tag-values]
expect: valid
