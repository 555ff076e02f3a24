title: A record stops after a snapshot and a priority line
why: The incomplete line follows the last of them.
requirements: [game-has-ending]
expect: valid
