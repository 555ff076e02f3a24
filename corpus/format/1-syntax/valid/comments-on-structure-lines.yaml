title: Structure lines, deck entries and keyframe entries have glyphs and comments
why: Annotations are not limited to events.
requirements: [statement-syntax]
expect: valid
