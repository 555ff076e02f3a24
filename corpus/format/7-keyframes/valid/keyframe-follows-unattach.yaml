title: A keyframe follows an unattach
why: The unattach line clears the attachment.
requirements: [keyframe-matches-state]
expect: valid
