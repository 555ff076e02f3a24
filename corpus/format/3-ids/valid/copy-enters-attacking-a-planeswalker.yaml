title: A copy is created attacking a planeswalker
why: 'A new copy line can name two other objects: its original and what it attacks.'
requirements: [ids-are-live, object-names, battlefield-types]
expect: valid
