"""A toy game on a server with keys, as each of its people reaches it."""

import msgspec

HOST_KEY = "the-key-of-the-host"


class Person:
    def __init__(self, client, game, key, seat=""):
        self.client, self.game, self.key, self.seat = client, game, key, seat
        self.url = f"/api/games/{game}"
        self.headers = {"authorization": f"Bearer {key}"} if key else {}

    @classmethod
    def hosting(cls, client, scenario="skirmish", **wish):
        headers = {"authorization": f"Bearer {HOST_KEY}"}
        answer = client.post("/api/games", json={"scenario": scenario, **wish}, headers=headers)
        return cls(client, answer.json()["id"], HOST_KEY)

    def at(self, game):
        return Person(self.client, game, self.key, self.seat)

    def call(self, method, path="", **body):
        url = f"{self.url}/{path}".rstrip("/")
        given = {"params": body} if method == "GET" else {"json": msgspec.to_builtins(body)}
        return self.client.request(method, url, headers=self.headers, **given)

    def get(self, path, **query):
        answer = self.call("GET", path, **{"seat": self.seat, **query})
        assert answer.status_code == 200, answer.text
        return answer.json()

    def invite(self, *seats, name=""):
        key = self.call("POST", "links", name=name, seats=seats).json()["key"]
        return Person(self.client, self.game, key, seats[0] if seats else "")

    def revoke(self, name):
        link = next(each for each in self.get("room")["guests"] if each["name"] == name)
        assert self.call("DELETE", f"links/{link['id']}").status_code == 204

    @property
    def version(self):
        return self.get("view")["version"]

    def act(self, action, version=None):
        version = self.version if version is None else version
        return self.call("POST", "actions", version=version, action=action)

    def log(self):
        return [line["event"]["text"] for line in self.get("events")["lines"]]

    def reply(self, agree):
        return self.call("PUT", f"requests/{self.get('room')['request']['id']}", agree=agree)

    def listen(self):
        return self.client.websocket_connect(f"{self.url}/live", headers=dict(self.headers))
