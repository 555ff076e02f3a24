title: An opponent makes a spell's choice
why: A cause may be a player.
requirements: [statement-syntax, counter-names]
expect: valid
