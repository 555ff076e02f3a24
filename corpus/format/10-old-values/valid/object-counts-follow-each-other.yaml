title: An object's counters are counted by kind and by object
why: Each line starts from the latest count of that kind on that object.
requirements: [old-values-match]
expect: valid
