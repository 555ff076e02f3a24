title: A card is exiled with a permanent that is live
why: The ID after `with` is checked like any other, and is written without a name.
requirements: [ids-are-live]
expect: valid
