import pytest
from fastapi.testclient import TestClient

from maproom.server.app import create_app
from tests.server.friends.party import HOST_KEY, Person


@pytest.fixture
def client(library):
    app = create_app(library, HOST_KEY, "https://table.example/")
    with TestClient(app, "https://table.example", client=("127.0.0.1", 1)) as client:
        yield client


@pytest.fixture
def host(client):
    return Person.hosting(client)


@pytest.fixture
def red(host):
    return host.invite("red", name="Ann")


@pytest.fixture
def blue(host):
    return host.invite("blue", name="Bob")
