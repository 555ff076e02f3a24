title: A snapshot names a source that has ceased
why: The sacrificed token is live in the graveyard until its cease line. After that a stack entry may still name it.
requirements: [ids-are-live, object-names]
expect: valid
