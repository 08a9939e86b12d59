import pytest
from fastapi.testclient import TestClient

from maproom.server.app import create_app


@pytest.fixture
def client(library):
    with TestClient(create_app(library), base_url="http://localhost:1936") as client:
        yield client
