title: A card is in the ante
why: The ante is a zone, and a keyframe entry there has no player.
requirements: [statement-syntax]
expect: valid
