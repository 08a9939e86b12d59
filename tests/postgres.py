"""A throwaway PostgreSQL server, on a Unix socket in a folder of its own."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg


def programs():
    """The folder of PostgreSQL's programs, if it is installed. Debian keeps them off the path."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).resolve().parent if found else None


class Cluster:
    def __init__(self, folder, durable):
        self.folder, self.durable, self.made = folder, durable, 0

    def run(self, program, *arguments):
        # PostgreSQL refuses to run as root.
        user = "postgres" if os.geteuid() == 0 else None
        command = [programs() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-k {self.folder} -c listen_addresses= -c shared_buffers=32MB"
        options += "" if self.durable else " -c fsync=off"
        self.run("pg_ctl", "-w", "-l", self.folder / "log", "-o", options, "start")

    def crash(self):
        self.run("pg_ctl", "-w", "-m", "immediate", "stop")

    def sql(self, statement, database="postgres"):
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            connection.execute(statement)

    def url(self, database):
        return f"postgresql://maproom@/{database}?host={self.folder}"

    def new_database(self):
        """Its name."""
        self.made += 1
        self.sql(f"CREATE DATABASE games{self.made}")
        return f"games{self.made}"


@contextmanager
def cluster(durable=False):
    with tempfile.TemporaryDirectory(prefix="maproom-pg-") as folder:
        if os.geteuid() == 0:
            shutil.chown(folder, "postgres")
        made = Cluster(Path(folder), durable)
        made.run("initdb", "-U", "maproom", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        made.start()
        try:
            yield made
        finally:
            made.crash()
