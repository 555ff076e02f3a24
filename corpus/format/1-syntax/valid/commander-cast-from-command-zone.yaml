title: A commander is cast from the command zone
why: The command zone is a zone, and a card's keyframe entry there has no player.
requirements: [statement-syntax]
expect: valid
