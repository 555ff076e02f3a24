title: A card is exiled with a permanent
why: A move and a keyframe entry take with and a bare ID.
requirements: [statement-syntax]
expect: valid
