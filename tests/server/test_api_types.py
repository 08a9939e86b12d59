from tools.api_types import TARGET, typescript


def test_the_clients_types_are_up_to_date():
    assert TARGET.read_text(encoding="utf-8") == typescript(), "Run `python -m tools.api_types`."


def test_a_field_that_the_server_may_omit_is_optional():
    types = typescript()
    assert '  form: "counts";\n  items: Item[];\n  limits?: Limit[];' in types
    assert "  secrets: boolean;" in types
