title: A creature is goaded until its goader's next turn
why: The goad line names nobody; the keyframe and the end-goad line name the player.
requirements: [statement-syntax, known-players]
expect: valid
