title: 'A file''s second game numbers its IDs from #1 again'
why: Each game has its own IDs.
requirements: [new-ids-in-sequence, ids-are-live, cause-exists]
expect: valid
