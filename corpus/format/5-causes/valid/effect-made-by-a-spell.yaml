title: An effect names a source and also a cause
why: The source after `of` does not stand in for the cause, even when they are the same spell.
requirements: [cause-form, new-ids-in-sequence, ids-are-live, object-names]
expect: valid
