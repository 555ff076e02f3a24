title: An emblem is written by its ID alone
why: An emblem's text is not a name, so its keyframe entry and its trigger's source have none.
requirements: [object-names, identify-hidden-only]
expect: valid
