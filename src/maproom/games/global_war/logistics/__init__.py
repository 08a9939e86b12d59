"""Lend-lease, railways, sealift and the roads that carry supply."""
