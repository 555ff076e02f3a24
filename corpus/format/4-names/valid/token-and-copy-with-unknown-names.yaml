title: A token and its copy both have unknown names
why: A question mark can stand for a token's or a copy's name, and the object is then written without one.
requirements: [object-names, face-needs-name, battlefield-types]
expect: valid
