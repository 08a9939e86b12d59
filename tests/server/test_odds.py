import pytest


def test_the_calculator_lists_its_systems_and_answers(client):
    systems = client.get("/api/odds").json()
    assert [system["id"] for system in systems] == ["global-war", "axis-allies", "conquest"]
    question = {"system": "axis-allies", "attack": "Inf"}
    half = client.post("/api/odds", json=question).json()
    assert (half["armies"]["attack"], half["odds"]) == ([{"kind": "infantry", "count": 1}], None)
    whole = client.post("/api/odds", json=question | {"defend": "inf"}).json()
    assert whole["odds"]["attacker_wins"] == pytest.approx(0.25)


def test_a_bad_question_is_refused_with_its_cause(client):
    refusal = client.post("/api/odds", json={"system": "axis-allies", "attack": "2001 inf"})
    assert (refusal.status_code, "2,000" in refusal.json()["message"]) == (422, True)
