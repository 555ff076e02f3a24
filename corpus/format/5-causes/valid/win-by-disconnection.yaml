title: A win is caused by a disconnection
why: A dropped connection is the other cause that comes from outside the game.
requirements: [cause-form]
expect: valid
