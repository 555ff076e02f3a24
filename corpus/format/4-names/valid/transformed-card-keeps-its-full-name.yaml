title: A transformed card is still written with its full name
why: Transforming changes the face that is up and not the name.
requirements: [object-names]
expect: valid
