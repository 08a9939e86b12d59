"""Planning that bots share across the games on systems/zone_war. It knows no rule."""
