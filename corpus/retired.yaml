# Case ids that are no longer in use, so that known-failure lists which name them keep working.
# See docs/editing.md.
format/3-ids/valid/abilitys-copy-outlasts-a-keyframe: {why: "No public source settles whether a keyframe ends an ability's copy, so the case is now undecided."}
format/7-keyframes/invalid/keyframe-repeats-one-counter-in-place-of-another: {why: "The public validator accepts this record and no public source rejects it, so the case is now undecided."}
