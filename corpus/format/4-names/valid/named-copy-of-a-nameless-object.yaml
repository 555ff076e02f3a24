title: A copy has a name though its original has none
why: The single string on the new copy line is the copy's own name, so later lines use it.
requirements: [object-names]
expect: valid
