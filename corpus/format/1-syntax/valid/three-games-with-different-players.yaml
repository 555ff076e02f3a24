title: A file holds three games against different opponents
why: Each game has its own tags and its own players.
requirements: [file-layout, known-players]
expect: valid
