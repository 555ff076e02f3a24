title: A keyframe after a gap attaches to an ended ID and links to it
why: Keyframe entries may name ended IDs in every place.
requirements: [ids-are-live]
expect: valid
