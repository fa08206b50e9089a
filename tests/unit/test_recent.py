"""The cache keeps what was used last, and no more."""

from erosion_control.core.recent import Recent


def test_the_result_that_has_gone_unused_the_longest_is_dropped():
    recent = Recent(2)
    for key in "abac":
        recent.get(key, key.upper)
    assert recent.values() == ["C", "A"]
    assert recent.get("a", str) == "A"
