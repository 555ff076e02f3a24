title: Strings hold brackets, semicolons and spaces, or nothing
why: Characters inside a string start no comment and end no tag.
requirements: [tag-syntax, statement-syntax]
expect: valid
