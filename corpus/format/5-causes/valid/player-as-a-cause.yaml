title: A player is the cause of a move
why: A player's name is a cause that exists, and a required cause may take that form.
requirements: [cause-exists, cause-form]
expect: valid
