title: A new copy is made of the token that has not ceased
why: The original of a new copy is live.
requirements: [ids-are-live]
expect: valid
