title: Priority shows the stack just before the game ends
why: The last priority line of a conceded game has its snapshot.
requirements: [priority-shows-stack]
expect: valid
