title: A library is deep enough under Partial library
why: Library sizes are replayed even when the family is waived.
requirements: [library-depth]
expect: valid
