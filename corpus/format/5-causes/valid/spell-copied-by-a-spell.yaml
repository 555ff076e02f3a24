title: A copy of a spell is caused by the spell that copies it
why: The line names the original, then the copy's own name, and ends with its cause.
requirements: [cause-form, new-ids-in-sequence, ids-are-live, object-names]
expect: valid
