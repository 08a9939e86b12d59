import msgspec


class Remote:
    """A toy game, played over HTTP."""

    def __init__(self, client, **wish):
        self.client = client
        answer = client.post("/api/games", json={"scenario": "skirmish", **wish})
        assert answer.status_code == 201, answer.text
        self.info = answer.json()
        self.url = f"/api/games/{self.info['id']}"

    def get(self, path, **query):
        return self.client.get(f"{self.url}/{path}", params=query)

    def post(self, path, **body):
        return self.client.post(f"{self.url}/{path}", json=msgspec.to_builtins(body))

    def view(self, seat="", **query):
        return self.get("view", seat=seat, **query).json()

    def act(self, action, version=None):
        version = self.view()["version"] if version is None else version
        return self.post("actions", version=version, action=action)

    def wait_for_bots(self):
        self.client.app.state.services.bots.wait()


class InProcess:
    """Stands in for a worker, so that a test's patches reach the bots."""

    def run(self, call, most_seconds):
        return call()

    def close(self):
        pass
