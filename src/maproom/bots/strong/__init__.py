"""The `strong` bot: one package for each game, each with a `weights.toml` and a `make_bot`."""
