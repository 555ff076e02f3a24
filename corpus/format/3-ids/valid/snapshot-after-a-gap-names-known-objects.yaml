title: A snapshot after a gap names only known objects
why: After an incomplete line a snapshot is not compared with the stack, but its IDs and names are still checked.
requirements: [ids-are-live, object-names]
expect: valid
