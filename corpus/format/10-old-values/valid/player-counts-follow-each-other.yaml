title: A player's poison and each kind of counter are counted apart
why: Each line starts from the latest count of that kind for that player, which is 0 where there are none.
requirements: [old-values-match]
expect: valid
