"""Alembic's entry point. `database` runs it inside a transaction of its own."""

from alembic import context

from maproom.store.schema import FORMAT_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=FORMAT_TABLE)
context.run_migrations()
