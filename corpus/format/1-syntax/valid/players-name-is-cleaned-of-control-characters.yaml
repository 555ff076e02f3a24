title: A player's name is cleaned of control characters
why: A client's log may have them in a name, and a writer that is given one has to keep them out of every line.
requirements: [no-control-characters]
expect: valid
untidy: [control-characters]
