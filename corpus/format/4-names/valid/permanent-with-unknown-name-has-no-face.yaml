title: A permanent whose name is unknown is introduced and listed with no face
why: Its types and pt are written as usual; only the face needs a name.
requirements: [face-needs-name, battlefield-types]
expect: valid
