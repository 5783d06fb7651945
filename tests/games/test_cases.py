import json
from pathlib import Path

import pytest

CASES = [
    json.loads(line)
    for path in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_record_gives_its_known_result(case, cli, tmp_path):
    record = tmp_path / "game.txt"
    record.write_text("\n".join(case["record"]) + "\n")
    status, out, err = cli("replay", record, "--json")
    if "error_line" in case:
        assert (status, out) == (2, "")
        assert err.startswith(f"line {case['error_line']}: ")
    else:
        assert status == 0
        assert {key: json.loads(out)[key] for key in case["expect"]} == case["expect"]
