title: A land is played from the top of the library
why: A play line takes the card out of the library as a move does.
requirements: [keyframe-matches-state]
expect: valid
