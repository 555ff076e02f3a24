title: The players' names differ only by a line break
why: Escapes are read alike in tags and in the body, and each stands for its character.
requirements: [tag-values, known-players]
expect: valid
