title: A player's name holds escapes
why: The name is decoded the same way in its tag and in the body.
requirements: [known-players, tag-syntax]
expect: valid
