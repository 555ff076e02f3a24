title: A change is caused by an effect that has ceased
why: A cause must have been introduced, but need not still be live.
requirements: [cause-exists, ids-are-live]
expect: valid
