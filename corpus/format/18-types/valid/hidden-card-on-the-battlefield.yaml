title: A hidden card is introduced on the battlefield with no types
why: A new hidden line has no place for types. The keyframe then gives those of the face-down creature.
requirements: [battlefield-types, object-names]
expect: valid
