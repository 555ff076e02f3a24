title: An Adventure is cast by its face and waits in exile
why: A cast line and a stack entry take a face, and a keyframe entry takes adventure with a player.
requirements: [statement-syntax, known-players]
expect: valid
