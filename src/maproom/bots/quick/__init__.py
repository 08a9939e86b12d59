"""The `quick` bot: one package for each game, each with a `make_bot(game, rng)`."""
