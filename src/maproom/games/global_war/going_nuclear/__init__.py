"""Going Nuclear in Global War. The rules themselves are in systems/going_nuclear."""
