title: A permanent changes controller
why: A control line names one of the two players.
requirements: [known-players, statement-syntax]
expect: valid
