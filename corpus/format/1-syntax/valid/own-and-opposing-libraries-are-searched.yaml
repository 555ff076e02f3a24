title: A player searches the opponent's library and then their own
why: The player after a search's zone is optional.
requirements: [statement-syntax, known-players]
expect: valid
