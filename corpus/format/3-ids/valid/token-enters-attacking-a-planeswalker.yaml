title: A token is created attacking a planeswalker
why: The object after `attacking` on a new token line is a live ID with its name.
requirements: [ids-are-live, object-names]
expect: valid
