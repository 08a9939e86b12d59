"""Global War 1936-1945. See docs/global-war.md."""
