title: The players' names differ only in letter case
why: Names are compared exactly, so these are two players.
requirements: [tag-values, known-players]
expect: valid
