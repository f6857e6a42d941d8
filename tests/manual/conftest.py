import json
from pathlib import Path

import pytest
import ruleplay


@pytest.fixture
def market(tmp_path):
    """Loads a small game, with a variant that has these sections."""

    def market(**sections):
        file = tmp_path / "variant.yaml"
        file.write_text(json.dumps(sections), "utf-8")
        return ruleplay.load(Path(__file__).with_name("market.yaml"), [file] if sections else [])

    return market
