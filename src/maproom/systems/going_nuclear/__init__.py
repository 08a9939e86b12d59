"""Going Nuclear, for any game of zones and units. `theatre` says what a game supplies."""
