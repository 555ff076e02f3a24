title: A string holds U+FFFD and U+FEFF
why: Both are well-formed UTF-8, and U+FEFF is a byte-order mark only at the start of the file.
requirements: [utf8-encoding]
expect: valid
