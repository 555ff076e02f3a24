title: A player's name holds a line break
why: Written as it is, the name would split every line that has it.
requirements: [statement-syntax]
expect: valid
