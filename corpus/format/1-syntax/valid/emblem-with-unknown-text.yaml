title: An emblem and a stack entry have unknown texts
why: A question mark may stand for the text of an emblem, and of an ability in a snapshot.
requirements: [statement-syntax]
expect: valid
