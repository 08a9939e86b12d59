"""The weapons that lie one step beyond the base game's technologies."""
