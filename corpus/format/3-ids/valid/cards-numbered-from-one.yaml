title: Named and hidden cards share one sequence of IDs
why: 'The first new line takes #1 and each later one takes the next number, whatever its kind or owner.'
requirements: [new-ids-in-sequence]
expect: valid
