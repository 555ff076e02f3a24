title: A spell goes seventh from the top of seven others
why: The bound follows N, for a move from the stack too.
requirements: [library-depth]
expect: valid
