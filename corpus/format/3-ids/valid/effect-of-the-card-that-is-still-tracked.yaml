title: A new effect's source is the one of two like cards that is still tracked
why: The source of a new effect is live when the effect is created.
requirements: [ids-are-live]
expect: valid
