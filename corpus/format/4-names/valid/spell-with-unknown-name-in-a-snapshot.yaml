title: A snapshot lists a spell whose name is unknown
why: The stack entry is the ID and the controller, with no name and no face.
requirements: [face-needs-name, object-names]
expect: valid
